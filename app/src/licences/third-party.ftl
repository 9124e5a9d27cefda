<#-- The notices of libraries whose jars carry none, by group. -->
<#assign holders = {
  "info.picocli": "Remko Popma",
  "me.tongfei": "2015-2020 Tongfei Chen",
  "org.abego.treelayout": "2011 abego Software GmbH, Germany",
  "org.eclipse.jetty": "1995 Mort Bay Consulting Pty Ltd and others",
  "org.jetbrains": "JetBrains s.r.o. and contributors",
  "org.jfree": "David Gilbert and contributors",
  "org.jline": "2002 and later, the original author or authors",
  "org.ow2.asm": "2000-2011 INRIA, France Telecom"
}>
queens is under the MIT licence, in queens/LICENSE. queens.jar also holds the
libraries below, unchanged. Of them, queens-spark.jar holds picocli, progressbar
and JLine, with their unused classes left out and JLine's package renamed.

A folder named after a library has the licence and notices that its jar carries.
For the others, the standard text of each licence lies beside this file.

JFreeChart is under the GNU Lesser General Public License, version 2.1 or later
(lgpl_v2_1.txt). Its source is at https://github.com/jfree/jfreechart. To use
another build of it, replace org/jfree in queens.jar, or change its version in
pictures/pom.xml and build again. The source of each other library is at the
address given for it.
<#list dependencyMap as entry>
<#assign library = entry.getKey()>

${library.groupId}:${library.artifactId} ${library.version}
  Licence: ${entry.getValue()?join("; ")}
<#list holders as group, holder><#if library.groupId?starts_with(group)>  Copyright (c) ${holder}
</#if></#list>
<#if library.url??>  ${library.url}
</#if>
</#list>

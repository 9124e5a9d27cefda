<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <groupId>nqueens</groupId>
  <artifactId>queens-parent</artifactId>
  <version>1.2.0</version>
  <packaging>pom</packaging>
  <name>queens</name>
  <description>The N-queens toolkit: classic searches, a fast counter and a puzzle solver.</description>

  <licenses>
    <license>
      <name>MIT</name>
    </license>
  </licenses>

  <modules>
    <module>core</module>
    <module>pictures</module>
    <module>app</module>
    <module>spark</module>
    <module>dist</module>
    <module>bench</module>
    <module>examples</module>
  </modules>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <documentation.phase>package</documentation.phase>
    <fastcsv.version>4.1.0</fastcsv.version>
    <jackson.version>2.22.3</jackson.version>
    <!-- More options for the JVM of every module's tests, and of app's alone. -->
    <test.jvm/>
    <app.test.jvm/>
    <!-- The tags of the tests to leave out. -Pall leaves out none. -->
    <excludedGroups>slow</excludedGroups>
    <forkCount>2</forkCount>
    <!-- JDK 17 always warns of the incubating vector module, so .ci/run fails on warnings in place of -Werror. -->
    <errorprone>-Xplugin:ErrorProne -XepDisableWarningsInGeneratedCode -XepExcludedPaths:.*/generated-sources/.*</errorprone>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <version>1.0.1</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-resources-plugin</artifactId>
          <version>3.3.1</version>
        </plugin>
        <plugin>
          <artifactId>maven-compiler-plugin</artifactId>
          <version>3.14.0</version>
          <configuration>
            <showWarnings>true</showWarnings>
            <compilerArgs>
              <arg>--add-modules=jdk.incubator.vector</arg>
              <!-- Indified concatenation costs each command tens of milliseconds at start-up. -->
              <arg>-XDstringConcat=inline</arg>
            </compilerArgs>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-surefire-plugin</artifactId>
          <version>3.5.4</version>
          <configuration>
            <useModulePath>false</useModulePath>
            <argLine>--add-modules=jdk.incubator.vector -Xmx3g ${test.jvm}</argLine>
            <systemPropertyVariables>
              <queens.root>${maven.multiModuleProjectDirectory}</queens.root>
            </systemPropertyVariables>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-jar-plugin</artifactId>
          <version>3.4.2</version>
        </plugin>
        <plugin>
          <artifactId>maven-shade-plugin</artifactId>
          <version>3.6.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-install-plugin</artifactId>
          <version>3.1.4</version>
        </plugin>
        <!-- .ci/api-test runs this, and names the folders. -->
        <plugin>
          <groupId>com.github.siom79.japicmp</groupId>
          <artifactId>japicmp-maven-plugin</artifactId>
          <version>0.27.0</version>
          <configuration>
            <oldVersions>
              <configurationFile><path>${api.old}/queens-core.jar</path></configurationFile>
              <configurationFile><path>${api.old}/queens-pictures.jar</path></configurationFile>
            </oldVersions>
            <newVersions>
              <configurationFile><path>${api.new}/queens-core.jar</path></configurationFile>
              <configurationFile><path>${api.new}/queens-pictures.jar</path></configurationFile>
            </newVersions>
            <projectBuildDir>${api.reports}</projectBuildDir>
            <parameter>
              <skipPomModules>false</skipPomModules>
              <excludes>
                <exclude>nqueens.internal</exclude>
                <exclude>nqueens.*.internal</exclude>
              </excludes>
              <!-- Only private classes extend those of the drawing libraries. -->
              <ignoreMissingClassesByRegularExpressions>
                <pattern>(org|com)\..*</pattern>
              </ignoreMissingClassesByRegularExpressions>
              <breakBuildOnBinaryIncompatibleModifications>true</breakBuildOnBinaryIncompatibleModifications>
              <breakBuildOnSourceIncompatibleModifications>true</breakBuildOnSourceIncompatibleModifications>
            </parameter>
          </configuration>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>

  <profiles>
    <!-- The launcher's build: no tests or checks to download, and classes kept apart from the checked ones. -->
    <profile>
      <id>launcher</id>
      <activation>
        <property>
          <name>launcher</name>
        </property>
      </activation>
      <properties>
        <documentation.phase>none</documentation.phase>
        <maven.test.skip>true</maven.test.skip>
      </properties>
      <build>
        <directory>${project.basedir}/target/launcher</directory>
      </build>
    </profile>

    <profile>
      <id>all</id>
      <properties>
        <excludedGroups/>
      </properties>
    </profile>

    <!-- The modules that others depend on. -->
    <profile>
      <id>library</id>
      <activation>
        <file>
          <exists>${basedir}/src/main/javadoc</exists>
        </file>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-source-plugin</artifactId>
            <version>3.3.1</version>
            <executions>
              <execution>
                <phase>${documentation.phase}</phase>
                <goals>
                  <goal>jar-no-fork</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-javadoc-plugin</artifactId>
            <version>3.11.3</version>
            <configuration>
              <doclint>all,-missing</doclint>
              <quiet>true</quiet>
              <excludePackageNames>*.internal:*.internal.*</excludePackageNames>
              <bottom>Under the MIT licence.</bottom>
              <detectOfflineLinks>false</detectOfflineLinks>
              <additionalOptions>--add-modules=jdk.incubator.vector</additionalOptions>
            </configuration>
            <executions>
              <execution>
                <phase>${documentation.phase}</phase>
                <goals>
                  <goal>jar</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <profile>
      <id>checked</id>
      <activation>
        <property>
          <name>!launcher</name>
        </property>
      </activation>
      <dependencies>
        <dependency>
          <groupId>org.junit.jupiter</groupId>
          <artifactId>junit-jupiter</artifactId>
          <version>6.1.3</version>
          <scope>test</scope>
        </dependency>
        <dependency>
          <groupId>net.jqwik</groupId>
          <artifactId>jqwik</artifactId>
          <version>1.9.3</version>
          <scope>test</scope>
        </dependency>
        <dependency>
          <groupId>org.assertj</groupId>
          <artifactId>assertj-core</artifactId>
          <version>3.27.6</version>
          <scope>test</scope>
        </dependency>
      </dependencies>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <configuration>
              <annotationProcessorPaths>
                <path>
                  <groupId>com.google.errorprone</groupId>
                  <artifactId>error_prone_core</artifactId>
                  <version>2.42.0</version>
                </path>
                <path>
                  <groupId>com.uber.nullaway</groupId>
                  <artifactId>nullaway</artifactId>
                  <version>0.14.4</version>
                </path>
              </annotationProcessorPaths>
              <compilerArgs combine.children="append">
                <arg>-Xlint:all,-processing</arg>
                <arg>-XDcompilePolicy=simple</arg>
                <arg>--should-stop=ifError=FLOW</arg>
              </compilerArgs>
            </configuration>
            <executions>
              <execution>
                <id>default-compile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>${errorprone} -Xep:NullAway:ERROR -Xep:RequireExplicitNullMarking:ERROR -XepOpt:NullAway:OnlyNullMarked=true</arg>
                  </compilerArgs>
                </configuration>
              </execution>
              <execution>
                <id>default-testCompile</id>
                <configuration>
                  <useModulePath>false</useModulePath>
                  <compilerArgs combine.children="append">
                    <arg>${errorprone} -Xep:NullAway:OFF -Xep:RequireExplicitNullMarking:OFF</arg>
                  </compilerArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <groupId>com.diffplug.spotless</groupId>
            <artifactId>spotless-maven-plugin</artifactId>
            <version>3.11.0</version>
            <configuration>
              <java>
                <palantirJavaFormat>
                  <version>2.103.0</version>
                </palantirJavaFormat>
              </java>
            </configuration>
            <executions>
              <execution>
                <goals>
                  <goal>check</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>

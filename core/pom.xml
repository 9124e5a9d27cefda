<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>nqueens</groupId>
    <artifactId>queens-parent</artifactId>
    <version>1.2.0</version>
  </parent>

  <artifactId>queens-core</artifactId>
  <description>The library: boards, searches, counting, puzzles and experiments. Its jar needs the JDK alone.</description>

  <dependencies>
    <!-- Optional, as the jar holds its own copies and so works alone. -->
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
      <version>${jackson.version}</version>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>de.siegmar</groupId>
      <artifactId>fastcsv</artifactId>
      <version>${fastcsv.version}</version>
      <optional>true</optional>
    </dependency>
  </dependencies>

  <build>
    <finalName>queens-core</finalName>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <!-- Or a second build would shade the shaded jar. -->
          <forceCreation>true</forceCreation>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <createDependencyReducedPom>false</createDependencyReducedPom>
              <relocations>
                <relocation>
                  <pattern>com.fasterxml.jackson.core</pattern>
                  <shadedPattern>nqueens.internal.jackson</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>de.siegmar.fastcsv</pattern>
                  <shadedPattern>nqueens.internal.fastcsv</shadedPattern>
                </relocation>
                <!-- Both libraries keep their licence under the name that ours needs. -->
                <relocation>
                  <pattern>^META-INF/LICENSE$</pattern>
                  <shadedPattern>META-INF/BUNDLED-LICENSES</shadedPattern>
                  <rawString>true</rawString>
                </relocation>
              </relocations>
              <filters>
                <filter>
                  <artifact>*:*</artifact>
                  <excludes>
                    <exclude>module-info.class</exclude>
                  </excludes>
                </filter>
                <filter>
                  <artifact>com.fasterxml.jackson.core:*</artifact>
                  <includes>
                    <include>com/**</include>
                    <include>META-INF/*LICENSE</include>
                    <include>META-INF/NOTICE</include>
                  </includes>
                </filter>
                <filter>
                  <artifact>de.siegmar:fastcsv</artifact>
                  <includes>
                    <include>de/siegmar/fastcsv/reader/**</include>
                    <include>de/siegmar/fastcsv/util/**</include>
                    <include>META-INF/LICENSE</include>
                  </includes>
                </filter>
              </filters>
              <transformers>
                <transformer implementation="org.apache.maven.plugins.shade.resource.AppendingTransformer">
                  <resource>META-INF/BUNDLED-LICENSES</resource>
                </transformer>
                <transformer implementation="org.apache.maven.plugins.shade.resource.IncludeResourceTransformer">
                  <resource>META-INF/LICENSE</resource>
                  <file>${project.basedir}/../LICENSE</file>
                </transformer>
                <!-- Shade drops every module-info, so ours goes back in. -->
                <transformer implementation="org.apache.maven.plugins.shade.resource.IncludeResourceTransformer">
                  <resource>module-info.class</resource>
                  <file>${project.build.outputDirectory}/module-info.class</file>
                </transformer>
              </transformers>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>

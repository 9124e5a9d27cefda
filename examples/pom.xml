<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>nqueens</groupId>
    <artifactId>queens-parent</artifactId>
    <version>1.2.0</version>
  </parent>

  <artifactId>queens-examples</artifactId>
  <description>The examples in the manual. Not shipped.</description>

  <dependencies>
    <dependency>
      <groupId>nqueens</groupId>
      <artifactId>queens-core</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>

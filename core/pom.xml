<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>nqueens</groupId>
    <artifactId>queens-parent</artifactId>
    <version>1.1.0</version>
  </parent>

  <artifactId>queens-core</artifactId>
  <description>The library: boards, searches, counting, puzzles and experiments. It needs the JDK alone.</description>

  <build>
    <finalName>queens-core</finalName>
  </build>
</project>

<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.plinth</groupId>
    <artifactId>plinth</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>sample-bricks</artifactId>
  <name>Plinth sample: Bricks</name>
  <description>A brick breaker with score, lives, sound, pad and a saved high score</description>

  <dependencies>
    <dependency>
      <groupId>dev.plinth</groupId>
      <artifactId>plinth-engine-core</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.plinth</groupId>
      <artifactId>plinth-blueprint</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>
</project>

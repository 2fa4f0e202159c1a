<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.plinth</groupId>
    <artifactId>plinth</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>plinth-engine-commands</artifactId>
  <name>Plinth commands</name>
  <description>What a command is made of: results, tables, JSON, SARIF and shared options</description>

  <dependencies>
    <dependency>
      <groupId>dev.plinth</groupId>
      <artifactId>plinth-engine-core</artifactId>
    </dependency>
    <dependency>
      <groupId>org.osgi</groupId>
      <artifactId>osgi.core</artifactId>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
    </dependency>
    <dependency>
      <groupId>com.google.code.gson</groupId>
      <artifactId>gson</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.plinth</groupId>
      <artifactId>test-support</artifactId>
    </dependency>
  </dependencies>
</project>

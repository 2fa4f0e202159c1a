<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.plinth</groupId>
    <artifactId>plinth</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>plinth-platform-linux</artifactId>
  <name>Plinth for Linux</name>
  <description>The Linux platform, on libc</description>

  <dependencies>
    <dependency>
      <groupId>dev.plinth</groupId>
      <artifactId>plinth-engine-core</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.plinth</groupId>
      <artifactId>plinth-hal-sdl</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.osgi</groupId>
      <artifactId>osgi.core</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>

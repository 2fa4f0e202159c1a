<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.plinth</groupId>
    <artifactId>plinth</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>plinth-platform-generic</artifactId>
  <name>Plinth for any JDK</name>
  <description>A platform on the JDK alone, for hosts with no native one and for new ports to borrow</description>

  <dependencies>
    <dependency>
      <groupId>dev.plinth</groupId>
      <artifactId>plinth-engine-core</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.osgi</groupId>
      <artifactId>osgi.core</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>

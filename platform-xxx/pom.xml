<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <!-- The parent gives the lint rules. It does not list this port, which sees only an installation's API. -->
  <parent>
    <groupId>dev.plinth</groupId>
    <artifactId>plinth</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>platform-xxx</artifactId>
  <name>XXX</name>
  <description>A fictional confidential console</description>

  <dependencies>
    <dependency>
      <groupId>dev.plinth</groupId>
      <artifactId>plinth-engine-core</artifactId>
      <version>${project.version}</version>
      <scope>system</scope>
      <systemPath>${plinth.home}/lib/plinth-engine-core.jar</systemPath>
    </dependency>
    <dependency>
      <groupId>dev.plinth</groupId>
      <artifactId>plinth-shader-platforms</artifactId>
      <version>${project.version}</version>
      <scope>system</scope>
      <systemPath>${plinth.home}/lib/plinth-shader-platforms.jar</systemPath>
    </dependency>
    <dependency>
      <groupId>dev.plinth</groupId>
      <artifactId>plinth-shader-compiler</artifactId>
      <version>${project.version}</version>
      <scope>system</scope>
      <systemPath>${plinth.home}/lib/plinth-shader-compiler.jar</systemPath>
    </dependency>
    <dependency>
      <groupId>dev.plinth</groupId>
      <artifactId>plinth-porting-kit</artifactId>
      <version>${project.version}</version>
      <scope>system</scope>
      <systemPath>${plinth.home}/lib/plinth-porting-kit.jar</systemPath>
    </dependency>
    <dependency>
      <groupId>dev.plinth</groupId>
      <artifactId>test-support</artifactId>
      <version>${project.version}</version>
      <scope>system</scope>
      <systemPath>${plinth.home}/../../../test-support/target/test-support.jar</systemPath>
    </dependency>
    <dependency>
      <groupId>com.google.code.gson</groupId>
      <artifactId>gson</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>

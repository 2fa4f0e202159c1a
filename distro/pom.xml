<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.plinth</groupId>
    <artifactId>plinth</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>plinth-distro</artifactId>
  <name>Plinth distribution</name>
  <description>The installation, its scripts, and the tests that cross modules</description>

  <dependencies>
    <dependency>
      <groupId>dev.plinth</groupId>
      <artifactId>plinth-launcher</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.plinth</groupId>
      <artifactId>plinth-staging</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.plinth</groupId>
      <artifactId>plinth-platform-linux</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.plinth</groupId>
      <artifactId>plinth-platform-windows</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.plinth</groupId>
      <artifactId>plinth-platform-generic</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.plinth</groupId>
      <artifactId>sample-bricks</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.plinth</groupId>
      <artifactId>sample-rings</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.plinth</groupId>
      <artifactId>sample-gradient</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.osgi</groupId>
      <artifactId>osgi.core</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.plinth</groupId>
      <artifactId>test-support</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.plinth</groupId>
      <artifactId>plinth-isolation-kit</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.ops4j.pax.exam</groupId>
      <artifactId>pax-exam-container-native</artifactId>
      <version>4.14.0</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.ops4j.pax.exam</groupId>
      <artifactId>pax-exam-link-assembly</artifactId>
      <version>4.14.0</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>1.5.0</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-assembly-plugin</artifactId>
        <executions>
          <execution>
            <id>installation</id>
            <phase>package</phase>
            <goals>
              <goal>single</goal>
            </goals>
            <configuration>
              <descriptors>
                <descriptor>src/assembly/installation.xml</descriptor>
              </descriptors>
              <finalName>plinth</finalName>
              <appendAssemblyId>false</appendAssemblyId>
              <attach>false</attach>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <version>3.1.0</version>
        <executions>
          <execution>
            <!-- Deleting first drops stale jars, and leaves a running host the files it has open. -->
            <id>clear</id>
            <phase>prepare-package</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <delete dir="${project.build.directory}/plinth/lib"/>
                <delete dir="${project.build.directory}/plinth/bin"/>
                <delete dir="${project.build.directory}/plinth/Engine"/>
              </target>
            </configuration>
          </execution>
          <execution>
            <!-- The JVM checks its start-up cache by sizes and times, which two builds can share. -->
            <id>identify</id>
            <phase>package</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <java classname="dev.plinth.distro.Finishing" classpathref="maven.compile.classpath" fork="true" failonerror="true">
                  <jvmarg value="-XX:TieredStopAtLevel=1"/>
                  <arg file="${project.build.directory}/plinth/lib"/>
                </java>
                <zip destfile="${project.build.directory}/plinth/lib/osgi/libraries.jar" compress="false" modificationtime="2027-01-01T00:00:00">
                  <zipfileset file="src/assembly/libraries.mf" fullpath="META-INF/MANIFEST.MF"/>
                  <fileset dir="${project.build.directory}/plinth/lib" includes="lwjgl*.jar automaton.jar progressbar.jar"/>
                </zip>
                <java classname="dev.plinth.distro.PublicFileListing" classpathref="maven.compile.classpath" fork="true" failonerror="true">
                  <arg file="${project.build.directory}/plinth"/>
                </java>
                <checksum totalproperty="build.id" todir="${project.build.directory}/sums" forceoverwrite="true">
                  <fileset dir="${project.build.directory}/plinth/lib" includes="*.jar"/>
                  <fileset dir="${basedir}/.." includes="defaults/target/*.jar isolation-kit/target/*.jar pom.xml */pom.xml"/>
                </checksum>
                <echo file="${project.build.directory}/plinth/lib/build.id" message="${build.id}&#10;"/>
                <java classname="dev.plinth.distro.MavenRepository" classpathref="maven.compile.classpath" fork="true" failonerror="true">
                  <jvmarg value="-XX:TieredStopAtLevel=1"/>
                  <arg file="${basedir}/.."/>
                  <arg file="${project.build.directory}/plinth"/>
                  <arg line="${project.version} defaults isolation-kit"/>
                </java>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>biz.aQute.bnd</groupId>
        <artifactId>bnd-resolver-maven-plugin</artifactId>
        <version>7.2.1</version>
        <executions>
          <execution>
            <phase>pre-integration-test</phase>
            <goals>
              <goal>resolve</goal>
            </goals>
            <configuration>
              <bndruns>
                <bndrun>container.bndrun</bndrun>
              </bndruns>
              <bundles>
                <include>target/plinth/lib/**/*.jar</include>
              </bundles>
              <useMavenDependencies>false</useMavenDependencies>
              <failOnChanges>false</failOnChanges>
              <reportOptional>false</reportOptional>
              <outputBndrunDir>${project.build.directory}</outputBndrunDir>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <!-- Programs that tests start. Equinox, for one, cannot share a class path with Felix. -->
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <id>programs</id>
            <phase>pre-integration-test</phase>
            <goals>
              <goal>copy</goal>
            </goals>
            <configuration>
              <artifactItems>
                <artifactItem>
                  <groupId>org.eclipse.platform</groupId>
                  <artifactId>org.eclipse.osgi</artifactId>
                  <version>3.23.100</version>
                  <destFileName>equinox.jar</destFileName>
                </artifactItem>
                <artifactItem>
                  <groupId>com.code-intelligence</groupId>
                  <artifactId>jazzer</artifactId>
                  <version>0.28.0</version>
                  <destFileName>jazzer.jar</destFileName>
                </artifactItem>
                <artifactItem>
                  <groupId>com.code-intelligence</groupId>
                  <artifactId>jazzer-api</artifactId>
                  <version>0.28.0</version>
                  <destFileName>jazzer-api.jar</destFileName>
                </artifactItem>
              </artifactItems>
              <outputDirectory>${project.build.directory}</outputDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- The archives, which a plain ./plinth has no need of. -->
    <profile>
      <id>archive</id>
      <activation>
        <property>
          <name>!plinth.productOnly</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-antrun-plugin</artifactId>
            <executions>
              <execution>
                <id>archive</id>
                <phase>package</phase>
                <goals>
                  <goal>run</goal>
                </goals>
                <configuration>
                  <target>
                    <ant antfile="src/assembly/archive.xml" inheritRefs="true"/>
                  </target>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>

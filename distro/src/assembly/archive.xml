<?xml version="1.0" encoding="UTF-8"?>
<!-- Packs the installation, plain and with a runtime. It goes by allow-list, since runs from a checkout save into that folder. -->
<project default="archive">
  <target name="archive">
    <property name="home" location="${project.build.directory}/plinth"/>
    <property name="extra" location="${project.build.directory}/archive"/>
    <property name="top" location="${basedir}/.."/>
    <property name="name" value="plinth-${project.version}"/>
    <!-- The command line may name the JDK of the runtime, and the one whose jlink trims it. -->
    <property name="plinth.runtimeJdk" value=""/>
    <property name="plinth.hostJdk" value=""/>

    <delete dir="${extra}"/>
    <mkdir dir="${extra}/share/completion"/>
    <mkdir dir="${extra}/root"/>
    <java classname="dev.plinth.distro.ArchiveExtras" classpathref="maven.test.classpath" fork="true" failonerror="true">
      <jvmarg value="-XX:TieredStopAtLevel=1"/>
      <jvmarg value="-XX:+UseSerialGC"/>
      <arg file="${top}"/>
      <arg file="${home}"/>
      <arg file="${extra}"/>
      <arg value="${project.version}"/>
      <arg pathref="maven.test.classpath"/>
    </java>
    <java jar="${home}/lib/plinth-launcher.jar" output="${extra}/share/completion/plinth.bash" logError="true" fork="true" failonerror="true">
      <jvmarg value="--sun-misc-unsafe-memory-access=allow"/>
      <arg value="completion"/>
      <arg value="--root=${extra}/root"/>
    </java>

    <tar destfile="${project.build.directory}/${name}.tar.gz" compression="gzip" longfile="posix">
      <tarfileset dir="${home}" prefix="${name}" filemode="755" includes="bin/*"/>
      <tarfileset dir="${home}" prefix="${name}">
        <include name="lib/**"/>
        <include name="repository/**"/>
        <include name="share/licenses/*"/>
        <include name="Engine/Config/*.ini"/>
        <include name="Engine/Shaders/**"/>
        <include name="Platforms/plinth-platform-*.jar"/>
        <include name="Samples/*/Binaries/**"/>
        <include name="Samples/*/Config/Default*.ini"/>
        <include name="Samples/Pocket/Config/*.ini"/>
        <include name="Samples/*/Content/**"/>
        <include name="Samples/*/Platforms/*/Content/**"/>
        <include name="Samples/*/Shaders/**"/>
      </tarfileset>
      <tarfileset dir="${extra}" prefix="${name}" includes="api/** repository/** share/**"/>
      <tarfileset dir="${top}" prefix="${name}" includes="LICENSE README.md CHANGELOG.md CONTRIBUTING.md docs/**" excludes="docs/record-swap"/>
    </tar>

    <untar src="${project.build.directory}/${name}.tar.gz" compression="gzip" dest="${extra}/whole"/>
    <java classname="dev.plinth.distro.RuntimeArchive" classpathref="maven.test.classpath" fork="true" failonerror="true">
      <jvmarg value="-XX:+UseSerialGC"/>
      <arg file="${extra}/whole/${name}"/>
      <arg file="${project.build.directory}"/>
      <arg value="${plinth.runtimeJdk}"/>
      <arg value="${plinth.hostJdk}"/>
    </java>
    <delete dir="${extra}/whole"/>
  </target>
</project>

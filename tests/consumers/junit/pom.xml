<?xml version="1.0" encoding="UTF-8"?>
<!-- A user's Maven project that tests its kernels, as docs/junit.md has it. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>example</groupId>
  <artifactId>kernel-tests</artifactId>
  <version>1</version>

  <properties>
    <maven.compiler.release>8</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
  </properties>

  <repositories>
    <repository><id>jcuda-rs</id><url>${release.url}</url></repository>
  </repositories>

  <dependencies>
    <dependency>
      <groupId>rs.jcuda</groupId>
      <artifactId>jcuda-rs-junit</artifactId>
      <version>${release.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>rs.jcuda</groupId>
      <artifactId>jcuda-rs-nvrtc</artifactId>
      <version>${release.version}</version>
      <classifier>${release.platform}</classifier>
    </dependency>
  </dependencies>
</project>

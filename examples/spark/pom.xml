<?xml version="1.0" encoding="UTF-8"?>
<!-- A Spark job on jcuda.gpu. `./dev demo spark` builds and runs it, and docs/spark.md explains it. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>example</groupId>
  <artifactId>spark-job</artifactId>
  <version>1</version>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
  </properties>

  <repositories>
    <repository><id>jcuda-rs</id><url>${release.url}</url></repository>
  </repositories>

  <dependencies>
    <dependency>
      <groupId>org.apache.spark</groupId>
      <artifactId>spark-sql_2.13</artifactId>
      <version>4.0.1</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>rs.jcuda</groupId>
      <artifactId>jcuda-rs</artifactId>
      <version>${release.version}</version>
    </dependency>
    <dependency>
      <groupId>rs.jcuda</groupId>
      <artifactId>jcuda-rs-nvrtc</artifactId>
      <version>${release.version}</version>
      <classifier>${release.platform}</classifier>
    </dependency>
    <!-- Only for machines without a GPU. -->
    <dependency>
      <groupId>rs.jcuda</groupId>
      <artifactId>jcuda-rs-cpu</artifactId>
      <version>${release.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.14.0</version>
        <configuration>
          <compilerArgs><arg>-Xlint:all,-path,-processing,-classfile</arg><arg>-Werror</arg></compilerArgs>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.8.1</version>
        <executions>
          <!-- What goes to the executors with the job. -->
          <execution>
            <id>job</id>
            <phase>package</phase>
            <goals><goal>copy-dependencies</goal></goals>
            <configuration>
              <includeGroupIds>rs.jcuda</includeGroupIds>
              <outputDirectory>${project.build.directory}/lib</outputDirectory>
            </configuration>
          </execution>
          <!-- Spark's own jars stand in for an installation of it. -->
          <execution>
            <id>spark</id>
            <phase>package</phase>
            <goals><goal>copy-dependencies</goal></goals>
            <configuration>
              <excludeGroupIds>rs.jcuda</excludeGroupIds>
              <outputDirectory>${project.build.directory}/spark/jars</outputDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>

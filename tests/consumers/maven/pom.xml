<?xml version="1.0" encoding="UTF-8"?>
<!-- A user's Maven project. Its profiles are the recipes of docs/migration.md. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>example</groupId>
  <artifactId>app</artifactId>
  <version>1</version>

  <properties>
    <maven.compiler.release>8</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
  </properties>

  <repositories>
    <repository>
      <id>jcuda-rs</id>
      <url>${release.url}</url>
    </repository>
  </repositories>

  <profiles>
    <profile>
      <id>sibling</id>
      <dependencies>
        <dependency>
          <groupId>org.jcuda</groupId>
          <artifactId>jcublas</artifactId>
          <version>12.6.0</version>
          <exclusions>
            <exclusion><groupId>org.jcuda</groupId><artifactId>jcuda</artifactId></exclusion>
            <exclusion><groupId>org.jcuda</groupId><artifactId>jcuda-natives</artifactId></exclusion>
          </exclusions>
        </dependency>
      </dependencies>
    </profile>

    <profile>
      <id>sibling-without-exclusions</id>
      <dependencies>
        <dependency>
          <groupId>org.jcuda</groupId>
          <artifactId>jcublas</artifactId>
          <version>12.6.0</version>
        </dependency>
      </dependencies>
    </profile>

    <profile>
      <id>all-by-the-bom</id>
      <dependencyManagement>
        <dependencies>
          <dependency>
            <groupId>rs.jcuda</groupId>
            <artifactId>jcuda-rs-bom</artifactId>
            <version>${release.version}</version>
            <type>pom</type>
            <scope>import</scope>
          </dependency>
        </dependencies>
      </dependencyManagement>
      <dependencies>
        <dependency><groupId>rs.jcuda</groupId><artifactId>jcuda-rs-libraries</artifactId></dependency>
        <dependency><groupId>rs.jcuda</groupId><artifactId>jcuda-rs-cpu</artifactId></dependency>
        <dependency>
          <groupId>rs.jcuda</groupId>
          <artifactId>jcuda-rs-nvrtc</artifactId>
          <classifier>${release.platform}</classifier>
        </dependency>
      </dependencies>
    </profile>

    <profile>
      <id>shaded</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-shade-plugin</artifactId>
            <version>3.6.0</version>
            <executions>
              <execution><goals><goal>shade</goal></goals></execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>

  <dependencies>
    <dependency>
      <groupId>rs.jcuda</groupId>
      <artifactId>jcuda-rs</artifactId>
      <version>${release.version}</version>
    </dependency>
  </dependencies>
</project>

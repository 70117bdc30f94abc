<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.skep</groupId>
    <artifactId>udf-bom</artifactId>
    <version>0.1.0</version>
    <relativePath>udf-bom</relativePath>
  </parent>

  <artifactId>skep-parent</artifactId>
  <packaging>pom</packaging>

  <name>Skep</name>
  <description>A framework, function library and testkit for Apache Hive.</description>

  <modules>
    <module>udf-bom</module>
    <module>udf-core</module>
    <module>udf-processor</module>
    <module>udf-testkit</module>
    <module>udf-common</module>
    <module>udf-scalar</module>
    <module>udf-aggregate</module>
    <module>udf-table</module>
    <module>udf-bundle</module>
    <module>udf-embedded</module>
    <module>udf-cli</module>
    <module>udf-authoring-tests</module>
    <module>udf-architecture-tests</module>
    <module>udf-it</module>
    <module>udf-benchmarks</module>
  </modules>

  <properties>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <project.build.outputTimestamp>2027-01-01T00:00:00Z</project.build.outputTimestamp>
    <!-- Old clusters run Java 8. Modules that only run on a workstation raise this. -->
    <maven.compiler.release>8</maven.compiler.release>
    <maven.compiler.testRelease>17</maven.compiler.testRelease>

    <!-- True in the modules that only test or measure. -->
    <skep.unpublished>false</skep.unpublished>
    <maven.install.skip>${skep.unpublished}</maven.install.skip>
    <maven.deploy.skip>${skep.unpublished}</maven.deploy.skip>
    <maven.source.skip>${skep.unpublished}</maven.source.skip>
    <maven.javadoc.skip>${skep.unpublished}</maven.javadoc.skip>
    <!-- True in the modules whose job is to bring Hive, and SLF4J's binding. -->
    <skep.bringsHive>${skep.unpublished}</skep.bringsHive>
    <skep.bindsLogging>${skep.unpublished}</skep.bindsLogging>

    <hive.version>4.0.1</hive.version>
    <hadoop.version>3.3.6</hadoop.version>
    <!-- What Hive 4.0 needs opened on JDK 17. -->
    <hive.opens>--add-opens=java.base/java.lang=ALL-UNNAMED --add-opens=java.base/java.net=ALL-UNNAMED --add-opens=java.base/java.nio=ALL-UNNAMED --add-opens=java.base/java.util=ALL-UNNAMED --add-opens=java.base/java.util.concurrent.atomic=ALL-UNNAMED</hive.opens>
    <errorprone.args>-Xplugin:ErrorProne -XepDisableWarningsInGeneratedCode -XepExcludedPaths:.*/target/.*</errorprone.args>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>org.apache.hive</groupId>
        <artifactId>hive-exec</artifactId>
        <version>${hive.version}</version>
        <exclusions>
          <!-- These would send Maven to the other repositories that Hive names. -->
          <exclusion>
            <groupId>org.apache.atlas</groupId>
            <artifactId>*</artifactId>
          </exclusion>
          <exclusion>
            <groupId>io.grpc</groupId>
            <artifactId>*</artifactId>
          </exclusion>
        </exclusions>
      </dependency>
      <dependency>
        <groupId>org.apache.hive</groupId>
        <artifactId>hive-serde</artifactId>
        <version>${hive.version}</version>
        <exclusions>
          <!-- Half of a shaded Hadoop, whose classes would hide hadoop-common's. -->
          <exclusion>
            <groupId>org.apache.hadoop</groupId>
            <artifactId>hadoop-client-api</artifactId>
          </exclusion>
          <exclusion>
            <groupId>io.grpc</groupId>
            <artifactId>*</artifactId>
          </exclusion>
        </exclusions>
      </dependency>
      <dependency>
        <groupId>org.apache.hadoop</groupId>
        <artifactId>hadoop-common</artifactId>
        <version>${hadoop.version}</version>
      </dependency>
      <dependency>
        <groupId>org.apache.hadoop</groupId>
        <artifactId>hadoop-mapreduce-client-core</artifactId>
        <version>${hadoop.version}</version>
      </dependency>

      <dependency>
        <groupId>org.jspecify</groupId>
        <artifactId>jspecify</artifactId>
        <version>1.0.0</version>
      </dependency>
      <dependency>
        <groupId>org.junit</groupId>
        <artifactId>junit-bom</artifactId>
        <version>5.14.4</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
      <dependency>
        <groupId>org.assertj</groupId>
        <artifactId>assertj-core</artifactId>
        <version>3.27.7</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-core</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <version>1.9.3</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-compiler-plugin</artifactId>
          <version>3.14.1</version>
        </plugin>
        <plugin>
          <artifactId>maven-resources-plugin</artifactId>
          <version>3.3.1</version>
        </plugin>
        <plugin>
          <artifactId>maven-jar-plugin</artifactId>
          <version>3.4.2</version>
        </plugin>
        <plugin>
          <artifactId>maven-shade-plugin</artifactId>
          <version>3.6.2</version>
        </plugin>
        <plugin>
          <artifactId>maven-dependency-plugin</artifactId>
          <version>3.8.1</version>
        </plugin>
        <plugin>
          <artifactId>maven-enforcer-plugin</artifactId>
          <version>3.6.3</version>
        </plugin>
        <plugin>
          <artifactId>maven-surefire-plugin</artifactId>
          <version>3.5.4</version>
          <configuration>
            <argLine>-Xmx2g -XX:+UseSerialGC -XX:TieredStopAtLevel=1 ${hive.opens}</argLine>
            <properties>
              <configurationParameters>
                jqwik.database =
                jqwik.reporting.onlyfailures = true
              </configurationParameters>
            </properties>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-failsafe-plugin</artifactId>
          <version>3.5.4</version>
          <configuration>
            <argLine>-Xmx2g -XX:+UseSerialGC -XX:TieredStopAtLevel=1 ${hive.opens}</argLine>
          </configuration>
        </plugin>
        <plugin>
          <groupId>com.diffplug.spotless</groupId>
          <artifactId>spotless-maven-plugin</artifactId>
          <version>3.11.0</version>
          <configuration>
            <java>
              <googleJavaFormat>
                <version>1.28.0</version>
              </googleJavaFormat>
            </java>
          </configuration>
        </plugin>
      </plugins>
    </pluginManagement>

    <plugins>
      <plugin>
        <artifactId>maven-enforcer-plugin</artifactId>
        <executions>
          <execution>
            <id>jdk</id>
            <inherited>false</inherited>
            <goals>
              <goal>enforce</goal>
            </goals>
            <configuration>
              <rules>
                <requireJavaVersion>
                  <version>17</version>
                  <message>Skep does not build on Java ${java.version}. Set JAVA_HOME to a JDK 17.</message>
                </requireJavaVersion>
              </rules>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- What only publishing needs. -Dskep.quick leaves it out, as ./skep does. -->
    <profile>
      <id>artifacts</id>
      <activation>
        <property>
          <name>!skep.quick</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-source-plugin</artifactId>
            <version>3.3.1</version>
            <executions>
              <execution>
                <goals>
                  <goal>jar-no-fork</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-javadoc-plugin</artifactId>
            <version>3.12.0</version>
            <configuration>
              <doclint>all,-missing</doclint>
              <quiet>true</quiet>
              <locale>en</locale>
              <detectOfflineLinks>false</detectOfflineLinks>
              <additionalJOption>-J-XX:TieredStopAtLevel=1</additionalJOption>
            </configuration>
            <executions>
              <execution>
                <goals>
                  <goal>jar</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-enforcer-plugin</artifactId>
            <executions>
              <execution>
                <id>no-hive-for-users</id>
                <phase>package</phase>
                <goals>
                  <goal>enforce</goal>
                </goals>
                <configuration>
                  <skip>${skep.bringsHive}</skip>
                  <rules>
                    <bannedDependencies>
                      <excludes>
                        <exclude>org.apache.hive*:*:*:*:compile</exclude>
                        <exclude>org.apache.hive*:*:*:*:runtime</exclude>
                        <exclude>org.apache.hadoop*:*:*:*:compile</exclude>
                        <exclude>org.apache.hadoop*:*:*:*:runtime</exclude>
                      </excludes>
                      <message>Hive and Hadoop are the user's to choose. Give them the scope provided.</message>
                    </bannedDependencies>
                  </rules>
                </configuration>
              </execution>
              <execution>
                <id>no-binding-for-users</id>
                <phase>package</phase>
                <goals>
                  <goal>enforce</goal>
                </goals>
                <configuration>
                  <skip>${skep.bindsLogging}</skip>
                  <rules>
                    <bannedDependencies>
                      <excludes>
                        <exclude>*:*slf4j*-impl:*:*:compile</exclude>
                        <exclude>*:*slf4j*-impl:*:*:runtime</exclude>
                        <exclude>org.slf4j:slf4j-*4j*:*:*:compile</exclude>
                        <exclude>org.slf4j:slf4j-*4j*:*:*:runtime</exclude>
                        <exclude>org.slf4j:slf4j-simple:*:*:compile</exclude>
                        <exclude>org.slf4j:slf4j-simple:*:*:runtime</exclude>
                        <exclude>*:logback-classic:*:*:compile</exclude>
                        <exclude>*:logback-classic:*:*:runtime</exclude>
                      </excludes>
                      <message>SLF4J's binding is the user's to choose. Exclude it.</message>
                    </bannedDependencies>
                  </rules>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- Spotless and Error Prone on all code, NullAway on source. Warnings are errors. -->
    <profile>
      <id>lint</id>
      <modules>
        <module>examples/lint.xml</module>
      </modules>
      <properties>
        <maven.javadoc.skip>true</maven.javadoc.skip>
        <assembly.skipAssembly>true</assembly.skipAssembly>
        <!-- Set it to false to see every warning, not only the first file's. -->
        <maven.compiler.failOnWarning>true</maven.compiler.failOnWarning>
      </properties>
      <build>
        <plugins>
          <plugin>
            <groupId>com.diffplug.spotless</groupId>
            <artifactId>spotless-maven-plugin</artifactId>
            <executions>
              <execution>
                <phase>validate</phase>
                <goals>
                  <goal>check</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <configuration>
              <!-- Treat classes from a build without this profile as stale. -->
              <staleMillis>-2000000000</staleMillis>
              <annotationProcessorPaths combine.children="append">
                <path>
                  <groupId>com.google.errorprone</groupId>
                  <artifactId>error_prone_core</artifactId>
                  <version>2.42.0</version>
                </path>
                <path>
                  <groupId>com.uber.nullaway</groupId>
                  <artifactId>nullaway</artifactId>
                  <version>0.13.8</version>
                </path>
              </annotationProcessorPaths>
              <compilerArgs>
                <arg>-XDcompilePolicy=simple</arg>
                <arg>--should-stop=ifError=FLOW</arg>
              </compilerArgs>
            </configuration>
            <executions>
              <execution>
                <id>default-compile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>${errorprone.args} -Xep:NullAway:ERROR -XepOpt:NullAway:AnnotatedPackages=dev.skep</arg>
                  </compilerArgs>
                </configuration>
              </execution>
              <execution>
                <id>default-testCompile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>${errorprone.args} -Xep:NullAway:OFF</arg>
                  </compilerArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>

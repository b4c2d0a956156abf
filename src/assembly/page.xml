<!-- Bundles web/ into the page that the jar serves. Maven runs this, and lends it esbuild, Preact and htm. -->
<project default="page">
  <property name="tools" location="target/page"/>
  <property name="page" location="target/classes/web"/>

  <condition property="chip" value="arm64" else="x64">
    <os arch="aarch64"/>
  </condition>
  <!-- Windows on Arm runs the x64 program. -->
  <condition property="platform" value="win32-x64">
    <os family="windows"/>
  </condition>
  <condition property="platform" value="darwin-${chip}" else="linux-${chip}">
    <os family="mac"/>
  </condition>
  <condition property="esbuild" value="${tools}/package/esbuild.exe" else="${tools}/package/bin/esbuild">
    <os family="windows"/>
  </condition>

  <macrodef name="take">
    <attribute name="resource"/>
    <attribute name="as"/>
    <sequential>
      <copy tofile="@{as}" overwrite="true">
        <javaresource name="@{resource}" classpath="${lent}"/>
      </copy>
    </sequential>
  </macrodef>

  <target name="tools">
    <untar dest="${tools}" compression="gzip">
      <javaresource name="${platform}-${esbuild.version}.tgz" classpath="${lent}"/>
    </untar>
    <chmod file="${esbuild}" perm="+x"/>
    <property name="preact" value="META-INF/resources/webjars/preact/${preact.version}"/>
    <property name="htm" value="META-INF/resources/_static/htm/${htm.version}"/>
    <take resource="${preact}/dist/preact.module.js" as="${tools}/preact.js"/>
    <take resource="${preact}/hooks/dist/hooks.module.js" as="${tools}/hooks.js"/>
    <take resource="${htm}/dist/htm.module.js" as="${tools}/htm.js"/>
    <take resource="${preact}/LICENSE" as="${page}/legal/preact.txt"/>
    <take resource="${htm}/LICENSE" as="${page}/legal/htm.txt"/>
  </target>

  <!-- It makes main.js, games.js (which main.js fetches later), chunk.js (which both use) and page.css. -->
  <target name="page" depends="tools">
    <exec executable="${esbuild}" failonerror="true">
      <arg line="web/main.js web/page.css --bundle --splitting --format=esm --minify --charset=utf8 --sourcemap"/>
      <arg line="--chunk-names=[name] --tsconfig-raw={} --log-level=warning"/>
      <arg value="--alias:preact=${tools}/preact.js"/>
      <arg value="--alias:preact/hooks=${tools}/hooks.js"/>
      <arg value="--alias:htm=${tools}/htm.js"/>
      <arg value="--outdir=${page}"/>
    </exec>
    <gzip src="${page}/main.js" destfile="${page}/main.js.gz"/>
    <gzip src="${page}/chunk.js" destfile="${page}/chunk.js.gz"/>
    <gzip src="${page}/games.js" destfile="${page}/games.js.gz"/>
    <gzip src="${page}/page.css" destfile="${page}/page.css.gz"/>
  </target>
</project>

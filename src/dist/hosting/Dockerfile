# In the unpacked zip: docker build -f hosting/Dockerfile -t ritualist .
FROM eclipse-temurin:25-jre

COPY ritualist LICENSE.txt NOTICE.txt OGL.txt /opt/ritualist/
COPY lib /opt/ritualist/lib
RUN chmod 755 /opt/ritualist/ritualist \
 && /opt/ritualist/ritualist --make-archive \
 && install -d -m 700 -o 8642 -g 8642 /data

USER 8642:8642
ENV RITUALIST_DATA=/data PATH=/opt/ritualist:$PATH
WORKDIR /data
VOLUME /data
EXPOSE 8642
ENTRYPOINT ["ritualist"]

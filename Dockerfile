# Untested: this image has never been built. docs/hosting.md has the commands.
FROM python:3.11-slim

COPY . /source
RUN pip install --no-cache-dir --constraint /source/constraints.txt '/source[postgres]' \
    && useradd --system --user-group doombound \
    && install --directory --owner doombound --mode 700 /var/lib/doombound

USER doombound
WORKDIR /var/lib/doombound
VOLUME /var/lib/doombound
ENTRYPOINT ["doombound"]
CMD ["run"]

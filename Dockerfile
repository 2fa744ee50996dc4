FROM python:3.13-slim AS build
RUN python -m venv --without-pip /opt/daifugo
WORKDIR /source
COPY . .
RUN pip --python /opt/daifugo/bin/python install --no-cache-dir --constraint constraints.txt .

FROM python:3.13-slim
RUN useradd --uid 10001 --user-group --no-create-home --shell /usr/sbin/nologin daifugo \
    && install --directory --owner daifugo --group daifugo /var/cache/daifugo
COPY --from=build /opt/daifugo /opt/daifugo
# The cache holds the master bot's kernel, compiled for the processor that runs it.
ENV PATH=/opt/daifugo/bin:$PATH \
    PYTHONUNBUFFERED=1 \
    XDG_CACHE_HOME=/var/cache \
    DJANGO_SETTINGS_MODULE=config.settings \
    DAIFUGO_PRODUCTION=on \
    DAIFUGO_HEARTBEAT_FILE=/tmp/heartbeat
USER 10001:10001
EXPOSE 8000
CMD ["daifugo", "run", "api", "--host", "0.0.0.0", "--port", "8000"]

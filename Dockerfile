FROM python:3.10-slim-bookworm

RUN apt-get update \
    && apt-get install -y --no-install-recommends \
        tesseract-ocr tesseract-ocr-deu tesseract-ocr-nld tesseract-ocr-heb \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --create-home layterm \
    && install -d -o layterm -m 700 /data

COPY . /src
RUN pip install --no-cache-dir 'uv>=0.14,<0.15' \
    && UV_TOOL_DIR=/opt UV_TOOL_BIN_DIR=/usr/local/bin uv tool install --no-cache --compile-bytecode --python 3.10 \
        --overrides /src/overrides.txt --constraints /src/requirements.txt /src

USER layterm
ENV LAYTERM_HOME=/data
VOLUME /data
EXPOSE 5005
# The first start downloads the sources and builds the index into /data.
HEALTHCHECK --start-period=15m CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:5005/health')"]
ENTRYPOINT ["layterm"]
CMD ["serve", "--host", "0.0.0.0"]

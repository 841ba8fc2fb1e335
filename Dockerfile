FROM python:3.11-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/rulekeeper && /opt/rulekeeper/bin/pip install --no-cache-dir .

FROM python:3.11-slim
COPY --from=build /opt/rulekeeper /opt/rulekeeper
ENV PATH=/opt/rulekeeper/bin:$PATH
USER 65534:65534
EXPOSE 8000
HEALTHCHECK CMD ["python", "-c", "from urllib.request import urlopen; urlopen('http://127.0.0.1:8000/health', timeout=5)"]
ENTRYPOINT ["rulekeeper", "serve", "--host", "0.0.0.0"]

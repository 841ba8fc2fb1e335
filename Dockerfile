FROM python:3.11-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/rulekeeper && /opt/rulekeeper/bin/pip install --no-cache-dir .

FROM python:3.11-slim
COPY --from=build /opt/rulekeeper /opt/rulekeeper
ENV PATH=/opt/rulekeeper/bin:$PATH
USER 65534:65534
EXPOSE 8000
ENV RULEKEEPER_ADDRESS_FILE=/tmp/rulekeeper-address.json
HEALTHCHECK CMD ["python", "-m", "rulekeeper_service.server.health_check"]
ENTRYPOINT ["rulekeeper", "serve", "--host", "0.0.0.0"]

# For grading on macOS or Windows. See docs/sandbox.md.
FROM python:3.11-slim
RUN apt-get update && apt-get install -y --no-install-recommends libseccomp2 && rm -rf /var/lib/apt/lists/*
COPY . /src
RUN pip install --no-cache-dir -c /src/pins.txt /src && rm -r /src
WORKDIR /class
ENTRYPOINT ["axiomlab"]

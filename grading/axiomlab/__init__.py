"""The course tool: builds, releases, audits and grades assignments."""

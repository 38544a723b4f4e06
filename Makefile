PYTHON ?= python3
BIN := .venv/bin
export OPENBLAS_NUM_THREADS := 1

.PHONY: demo test lint bench pins

demo: .venv/.runtime
	$(BIN)/axiomlab demo

test: .venv/.dev
	$(BIN)/pytest -q -n auto --dist loadfile

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/axiomlab build --check

.venv/.runtime: pyproject.toml pins.txt
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install -q -c pins.txt -e .
	touch $@

.venv/.dev: .venv/.runtime
	$(BIN)/python -m pip install -q -c pins.txt -e ".[dev,mutants]"
	touch $@

# Run after changing dependencies. Needs uv.
pins:
	uv pip compile -q pyproject.toml --all-extras --universal --python-version 3.11 --no-header --no-annotate -o pins.txt

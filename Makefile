PYTHON ?= python3
BIN := .venv/bin
export OPENBLAS_NUM_THREADS := 1

.PHONY: demo test lint bench bench-grading bench-library pins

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

bench: bench-grading bench-library

bench-grading: .venv/.dev
	$(BIN)/python tests/benchmarks/against_pytest.py
	$(BIN)/python tests/benchmarks/against_nbgrader.py
	$(BIN)/python tests/benchmarks/commands.py

bench-library: .venv/.runtime .venv-peers/.ready .venv-peers-pydvl/.ready
	$(BIN)/python tests/benchmarks/library.py

# The peers need Python 3.12, and pyDVL a NumPy of its own. Needs uv; PEERS_PYTHON may be a path.
PEERS_PYTHON ?= 3.12
UV ?= $(firstword $(wildcard $(BIN)/uv) uv)
.venv-%/.ready: tests/benchmarks/%.txt
	$(UV) venv -q --allow-existing --python $(PEERS_PYTHON) $(@D)
	$(UV) pip sync -q --python $(@D) $<
	touch $@

.venv/.runtime: pyproject.toml pins.txt
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install -q -c pins.txt -e .
	touch $@

.venv/.dev: .venv/.runtime
	$(BIN)/python -m pip install -q -c pins.txt -e ".[dev,dask,mutants,nbgrader]"
	touch $@

# Run after changing dependencies. Needs uv.
pins:
	uv pip compile -q pyproject.toml --all-extras --universal --python-version 3.11 --no-header --no-annotate -o pins.txt

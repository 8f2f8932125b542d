PYTHON ?= python3
BIN := .venv/bin
TOOLS := .venv/installed
TORCH = $(shell grep -o 'torch==[0-9.]*' pyproject.toml)

.PHONY: play site test test-training test-browsers bench lint format

play: site
	$(PYTHON) -m hearts serve

site:
	$(PYTHON) -m tools.site

test: lint site
	$(BIN)/python -m tools.browsers.chromium
	$(BIN)/pytest -q -n 2 --dist worksteal --ignore e2e/engines

test-training: $(TOOLS)
	$(BIN)/pip install -q --no-compile $(TORCH)
	$(BIN)/mypy tools/training/*.py
	$(BIN)/pytest -q tests/test_training.py

test-browsers: $(TOOLS) site
	$(BIN)/python -m tools.browsers.others
	$(BIN)/pytest -q e2e/engines

bench: $(TOOLS) site
	$(BIN)/python -m tools.browsers.chromium
	$(BIN)/python -m tools.bench

lint: $(TOOLS)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

format: $(TOOLS)
	$(BIN)/ruff check --fix .
	$(BIN)/ruff format .

$(TOOLS): requirements-dev.txt
	$(PYTHON) -c "import tools" # which checks the version
	$(PYTHON) -m venv .venv
	$(BIN)/pip install -q --no-compile -r requirements-dev.txt
	touch $@

PYTHON ?= python3
BIN := .venv/bin
REDIS := $(if $(shell command -v redis-server),,.tools/bin/redis-server)

.PHONY: run test test-iac

run: .venv/.installed
	@$(if $(wildcard .env),SHIPYARD_ENV_FILE=$${SHIPYARD_ENV_FILE:-.env} )$(BIN)/shipyard chat

test: .venv/.installed-dev $(REDIS)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest -n 2

test-iac: .venv/.installed-dev
	$(BIN)/python scripts/install_iac.py .tools/iac
	$(BIN)/pytest -n 2 --dist loadgroup tests/iac

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null || { \
		echo "Shipyard needs Python 3.11 or newer, and '$(PYTHON)' is older or missing."; \
		echo "Install one and name it: make $(MAKECMDGOALS) PYTHON=python3.11"; exit 1; } >&2
	$(PYTHON) -m venv .venv

.venv/.installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	@touch $@

.venv/.installed-dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[dev]'
	@touch $@ .venv/.installed

.tools/bin/redis-server: | .venv/.installed-dev
	$(BIN)/python scripts/install_redis.py .tools

"""Which models serve each tier, in order, and so where a user's words may go."""

from dataclasses import dataclass
from typing import Literal, assert_never, get_args
from urllib.parse import urlsplit

from model_gateway.calls import Tier
from model_gateway.config import ConfigError, ModelConfig

Provider = Literal["openai", "anthropic", "compatible"]

PROVIDERS: tuple[Provider, ...] = get_args(Provider)
TIERS: tuple[Tier, ...] = get_args(Tier)
DEFAULT_MODELS: dict[Provider, dict[Tier, str]] = {
    "openai": {"cheap": "gpt-6-luna", "strong": "gpt-6.2-sol"},
    "anthropic": {"cheap": "claude-haiku-5-5", "strong": "claude-sonnet-5-6"},
}


@dataclass(frozen=True)
class Route:
    """One model at one provider."""

    provider: Provider
    model: str

    def __str__(self) -> str:
        return f"{self.provider}:{self.model}"

    @property
    def is_default(self) -> bool:
        return self.model in DEFAULT_MODELS.get(self.provider, {}).values()


def plan_routes(config: ModelConfig) -> dict[Tier, tuple[Route, ...]]:
    """Each tier's first choice and its fallback. Empty when models are off."""
    settings = zip(TIERS, (config.cheap_model, config.strong_model), strict=True)
    named = {tier: _parse(tier, text) for tier, text in settings if text}
    # Naming a model chooses its provider. Another key in the environment may be another tool's.
    providers = [route.provider for route in named.values()] or _implied_providers(config)
    for provider in providers:
        _require_access(config, provider)
    return {tier: _chain(config, tier, named, providers) for tier in TIERS if providers}


def recipient(config: ModelConfig, provider: Provider) -> str:
    """Who gets the text. Of an address it gives only the host, as the rest may hold a password."""
    url = config.anthropic_base_url if provider == "anthropic" else config.openai_base_url
    if url:
        return f"the model server at {urlsplit(url).hostname}"
    return "Anthropic" if provider == "anthropic" else "OpenAI"


def _chain(
    config: ModelConfig, tier: Tier, named: dict[Tier, Route], providers: list[Provider]
) -> tuple[Route, ...]:
    def route_at(provider: Provider) -> Route:
        # Nobody knows which models the user's own server has, beyond the one they named.
        for route in named.values():
            if route.provider == provider and _own_server(config, provider):
                return route
        return Route(provider, DEFAULT_MODELS[provider][tier])

    first = named.get(tier) or route_at(providers[0])
    # Text meant for the user's own server never falls back to a hosted one.
    private = _own_server(config, first.provider)
    others = [p for p in providers if p != first.provider]
    return first, *(route_at(p) for p in others if _own_server(config, p) or not private)


def _parse(tier: Tier, text: str) -> Route:
    prefix, _, model = text.strip().partition(":")
    for provider in PROVIDERS:
        if prefix == provider and model.strip():
            return Route(provider, model.strip())
    raise ConfigError(
        f"Set SHIPYARD_{tier.upper()}_MODEL to provider:model, such as "
        f"openai:{DEFAULT_MODELS['openai'][tier]}. The providers are {', '.join(PROVIDERS)}."
    )


def _implied_providers(config: ModelConfig) -> list[Provider]:
    if config.openai_base_url and not config.openai_api_key:
        raise ConfigError(
            "OPENAI_BASE_URL is set, but no model is named. Set SHIPYARD_CHEAP_MODEL to "
            "compatible:NAME, with the name of a model on that server, or set OPENAI_API_KEY."
        )
    keys = {"openai": config.openai_api_key, "anthropic": config.anthropic_api_key}
    keyed = [provider for provider in DEFAULT_MODELS if keys[provider]]
    own = [provider for provider in DEFAULT_MODELS if _own_server(config, provider)]
    return (own or keyed) if keyed else []


def _own_server(config: ModelConfig, provider: Provider) -> bool:
    return bool(config.anthropic_base_url if provider == "anthropic" else config.openai_base_url)


def _require_access(config: ModelConfig, provider: Provider) -> None:
    match provider:
        case "openai":
            access, setting = config.openai_api_key or config.openai_base_url, "OPENAI_API_KEY"
        case "anthropic":
            access, setting = config.anthropic_api_key, "ANTHROPIC_API_KEY"
        case "compatible":
            access, setting = config.openai_base_url, "OPENAI_BASE_URL"
        case _:
            assert_never(provider)
    if not access:
        raise ConfigError(f"The settings choose the {provider} provider, so set {setting} too.")

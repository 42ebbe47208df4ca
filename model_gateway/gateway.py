"""Takes a request through its routes: budget, retries, repair and fallback."""

import asyncio
import logging
import time
from collections import defaultdict
from dataclasses import replace
from typing import Literal, assert_never

from tenacity import (
    AsyncRetrying,
    RetryCallState,
    retry_if_exception,
    stop_after_attempt,
    stop_before_delay,
    wait_random_exponential,
)

from model_gateway.calls import Call, Failure, Outcome, Request, T, Tier
from model_gateway.config import ModelConfig, check
from model_gateway.cooldown import Cooldown
from model_gateway.cost import bill, load_prices, spent, worst_case
from model_gateway.routes import Provider, Route, plan_routes, recipient
from model_gateway.structured import MalformedError, parse, repair_note
from model_gateway.wire import CallError, Prompt, Reply, Wire

log = logging.getLogger(__name__)

ATTEMPTS = 3
RETRY_WINDOW_SECONDS = 15
_BACKOFF = wait_random_exponential(multiplier=0.5)
_EFFORT: dict[Tier, Literal["low", "medium"]] = {"cheap": "low", "strong": "medium"}
# Reasoning counts against the output limit, and callers size that limit for the reply alone.
_REASONING_TOKENS: dict[Tier, int] = {"cheap": 1_024, "strong": 4_096}


class Gateway:
    """The one way to call a model. Share it, since it remembers which routes are down."""

    def __init__(self, config: ModelConfig) -> None:
        check(config)
        self._config = config
        self._routes = plan_routes(config)
        self._cooldowns: defaultdict[Route, Cooldown] = defaultdict(Cooldown)
        self._wires: dict[Provider, Wire] = {}
        self._loading = asyncio.Lock()

    @property
    def enabled(self) -> bool:
        return bool(self._routes)

    @property
    def disclosure(self) -> str:
        """Tells a person where their words go, fallbacks included."""
        routes = (route for chain in self._routes.values() for route in chain)
        named = dict.fromkeys(recipient(self._config, route.provider) for route in routes)
        if not named:
            return "No model is set up, so your words go to no model provider."
        return f"What you write and attach is sent to {' or '.join(named)}, with secrets masked."

    async def ask(self, request: Request[T], *, budget_usd: float) -> Outcome[T]:
        """Get a validated value for at most `budget_usd`, or the reason why there is none."""
        calls: list[Call] = []
        failure: Failure = "misconfigured"
        for route in self._routes.get(request.tier, ()):
            try:
                value = await self._ask_route(route, request, budget_usd, calls)
            except CallError as error:
                failure = error.failure
                level = logging.ERROR if failure == "misconfigured" else logging.INFO
                log.log(level, "%s on %s: %s (%s)", request.step, route, failure, error)
                if failure in ("malformed", "budget"):
                    break
            else:
                return Outcome(value, tuple(calls), None)
        return Outcome(None, tuple(calls), failure)

    async def warm_up(self) -> None:
        """Load the SDKs now, so that the first call does not wait for them."""
        for routes in self._routes.values():
            for route in routes:
                await self._wire(route.provider)

    async def aclose(self) -> None:
        async with self._loading:
            while self._wires:
                await self._wires.popitem()[1].aclose()

    async def _ask_route(
        self, route: Route, request: Request[T], budget_usd: float, calls: list[Call]
    ) -> T:
        """Ask one model, twice if its reply is malformed. Adds what is billed to `calls`."""
        wire = await self._wire(route.provider)
        prompt = _prompt(route, request)
        for _ in range(2):
            if not worst_case(route, prompt) <= budget_usd - spent(calls):
                raise CallError("budget", "the call could cost more than is left")
            reply, seconds = await self._send(route, wire, prompt)
            calls.append(bill(route, prompt, reply, seconds))
            try:
                return _value(reply, request.schema)
            except MalformedError as problem:
                prompt = replace(
                    prompt,
                    content=prompt.content + repair_note(request.schema, problem),
                    max_tokens=prompt.max_tokens * (2 if reply.stop == "truncated" else 1),
                )
        raise CallError("malformed", "two replies did not fit the schema")

    async def _send(self, route: Route, wire: Wire, prompt: Prompt) -> tuple[Reply, float]:
        cooldown = self._cooldowns[route]
        if cooldown.resting:
            raise CallError("unavailable", "resting after a failure")
        cooldown.begin(self._config.timeout_seconds)
        retrying = AsyncRetrying(
            retry=retry_if_exception(lambda error: isinstance(error, CallError) and error.retry),
            wait=_pause,
            stop=stop_after_attempt(ATTEMPTS) | stop_before_delay(RETRY_WINDOW_SECONDS),
            reraise=True,
        )
        try:
            answer: tuple[Reply, float] = await retrying(self._attempt, wire, prompt)
        except CallError as error:
            if error.failure == "unavailable":
                log.warning("%s is unavailable (%s) and will rest", route, error)
                cooldown.failed(error.retry_after)
            else:
                cooldown.answered()
            raise
        cooldown.answered()
        return answer

    async def _attempt(self, wire: Wire, prompt: Prompt) -> tuple[Reply, float]:
        started = time.monotonic()
        try:
            # The SDKs' timeouts apply to each read, so a trickling server would outlast them.
            async with asyncio.timeout(self._config.timeout_seconds):
                return await wire.send(prompt), time.monotonic() - started
        except TimeoutError:
            raise CallError("unavailable", "no reply within SHIPYARD_MODEL_TIMEOUT") from None

    async def _wire(self, provider: Provider) -> Wire:
        if provider not in self._wires:
            async with self._loading:
                if provider not in self._wires:
                    self._wires[provider] = await asyncio.to_thread(_load, provider, self._config)
        return self._wires[provider]


def _load(provider: Provider, config: ModelConfig) -> Wire:
    load_prices()
    match provider:
        case "anthropic":
            from model_gateway.anthropic_wire import AnthropicWire

            return AnthropicWire(config)
        case "openai" | "compatible":
            from model_gateway.openai_wire import OpenAIWire

            return OpenAIWire(config, chat_only=provider == "compatible")
        case _:
            assert_never(provider)


def _prompt(route: Route, request: Request[T]) -> Prompt:
    reasoning = 0 if route.provider == "compatible" else _REASONING_TOKENS[request.tier]
    return Prompt(
        model=route.model,
        step=request.step,
        instructions=request.instructions,
        # JSON input can carry half of a surrogate pair, which UTF-8 cannot.
        content=request.content.encode(errors="replace").decode(),
        schema=request.schema,
        max_tokens=request.max_output_tokens + reasoning,
        # Models that do not reason refuse this parameter, and only the defaults are known here.
        effort=_EFFORT[request.tier] if route.is_default else None,
        cache_breakpoint=route.is_default,
    )


def _value(reply: Reply, schema: type[T]) -> T:
    match reply.stop:
        case "finished":
            return parse(reply.text, schema)
        case "truncated":
            raise MalformedError("It was cut off, so be more brief.")
        case "invalid":
            raise MalformedError("It did not fit the schema.")
        case "refused":
            raise CallError("refused", "the model declined")
        case _:
            assert_never(reply.stop)


def _pause(state: RetryCallState) -> float:
    error = state.outcome.exception() if state.outcome else None
    return max(_BACKOFF(state), error.retry_after if isinstance(error, CallError) else 0)

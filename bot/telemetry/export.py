"""Sends signals over OTLP/HTTP. Exporters load only when an OTEL_ variable names a collector."""

import os
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from dotenv import dotenv_values
from opentelemetry import metrics, trace

from bot.errors import UserError
from bot.telemetry.signals import Signals

if TYPE_CHECKING:
    from opentelemetry.sdk.resources import Resource


@contextmanager
def exported_signals(env_files: Sequence[Path] = ()) -> Iterator[Signals]:
    """Leaving sends what is still buffered."""
    for file in reversed(env_files):  # the SDK reads only the environment
        for name, value in dotenv_values(file).items():
            if name.startswith("OTEL_") and value:
                os.environ.setdefault(name, value)
    with ExitStack() as stack:
        yield Signals(
            _traces(stack) if _wanted("TRACES") else None,
            _meters(stack) if _wanted("METRICS") else None,
        )


def _wanted(signal: Literal["TRACES", "METRICS"]) -> bool:
    def setting(name: str) -> str | None:
        prefix = "OTEL_EXPORTER_OTLP"
        return os.getenv(f"{prefix}_{signal}_{name}") or os.getenv(f"{prefix}_{name}")

    disabled = os.getenv("OTEL_SDK_DISABLED", "").lower() == "true"
    if disabled or os.getenv(f"OTEL_{signal}_EXPORTER") == "none" or not setting("ENDPOINT"):
        return False
    if setting("PROTOCOL") not in (None, "", "http/protobuf"):
        raise UserError(
            "Shipyard sends OTLP over HTTP only. Set OTEL_EXPORTER_OTLP_PROTOCOL to http/protobuf, "
            "and use the collector's HTTP port (usually 4318)."
        )
    return True


def _resource() -> "Resource":
    from opentelemetry.sdk.resources import OTELResourceDetector, Resource

    return Resource.create({"service.name": "shipyard"}).merge(OTELResourceDetector().detect())


def _traces(stack: ExitStack) -> trace.TracerProvider:
    from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
    from opentelemetry.sdk.trace import TracerProvider
    from opentelemetry.sdk.trace.export import BatchSpanProcessor

    # Not made the global provider: Docket's own spans would quote exceptions.
    provider = TracerProvider(resource=_resource(), shutdown_on_exit=False)
    provider.add_span_processor(BatchSpanProcessor(OTLPSpanExporter()))
    stack.callback(provider.shutdown)
    return provider


def _meters(stack: ExitStack) -> metrics.MeterProvider:
    from opentelemetry.exporter.otlp.proto.http.metric_exporter import OTLPMetricExporter
    from opentelemetry.sdk.metrics import MeterProvider
    from opentelemetry.sdk.metrics.export import PeriodicExportingMetricReader

    reader = PeriodicExportingMetricReader(OTLPMetricExporter())
    provider = MeterProvider([reader], _resource(), shutdown_on_exit=False)
    metrics.set_meter_provider(provider)  # for Docket's queue depths and retries
    stack.callback(provider.shutdown)
    return provider

"""Settings, read from the environment and from Shipyard's own .env files."""

import os
from pathlib import Path
from typing import Literal

from pydantic import Field, HttpUrl, PrivateAttr, SecretStr, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

from bot.errors import UserError
from bot.spend.caps import Caps
from model_gateway import ConfigError, Gateway, ModelConfig
from pillars.state.inputs import Depth

HOME = Path("~/.shipyard")
LOCAL_FILE = Path(".env")


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_ignore_empty=True, extra="ignore")

    slack_bot_token: SecretStr | None = Field(None, description="The bot's `xoxb-` token.")
    slack_app_token: SecretStr | None = Field(
        None, description="The `xapp-` token. With it, `serve` uses Socket Mode."
    )
    slack_signing_secret: SecretStr | None = Field(
        None, description="Checks Slack's requests when `serve` uses HTTP."
    )
    slack_api_url: str = Field("https://slack.com/api/", description="Slack's Web API.")
    redis_url: SecretStr | None = Field(
        None, description="Where interviews are kept. Without it, SQLite in `SHIPYARD_HOME`."
    )
    openai_api_key: SecretStr | None = Field(None, description="Turns on OpenAI's models.")
    openai_base_url: str | None = Field(None, description="An OpenAI-compatible server.")
    anthropic_api_key: SecretStr | None = Field(None, description="Turns on Anthropic's models.")
    anthropic_base_url: str | None = Field(None, description="A proxy for Anthropic's API.")
    shipyard_cheap_model: str | None = Field(
        None, description="The model that reads messages, as `provider:model`."
    )
    shipyard_strong_model: str | None = Field(
        None, description="The model that judges and writes, as `provider:model`."
    )
    shipyard_model_timeout: float = Field(60, gt=0, description="Seconds to wait for a model.")
    shipyard_interview_cap_usd: float = Field(
        1, ge=0, description="Model spend after which an interview goes on in guided mode."
    )
    shipyard_person_cap_usd: float = Field(
        Caps.person_usd, ge=0, le=1e6, description="Model spend for one person in a UTC day."
    )
    shipyard_day_cap_usd: float = Field(
        Caps.day_usd, ge=0, le=1e6, description="Model spend for everyone in a UTC day."
    )
    shipyard_retention_days: float | None = Field(
        None, gt=0, le=36_500, description="Idle days before deletion. Without it, all is kept."
    )
    shipyard_depth: Depth = Field(
        "standard", description="`quick`, `standard` or `thorough`: questions and model spend."
    )
    shipyard_remind_hours: float = Field(
        24, ge=0, le=24 * 365, description="Silence before the one reminder in Slack. 0 is never."
    )
    shipyard_trust_outsiders: bool = Field(
        False, description="Lets people from another organisation approve, in a shared channel."
    )
    shipyard_verify_people: str = Field(
        "", description="The Slack ids of people who may verify a deployment, with commas."
    )
    shipyard_verify_channels: str = Field(
        "", description="The ids of channels whose members may verify, with commas."
    )
    shipyard_verify_servers: Path | None = Field(
        None, description="A YAML file of further MCP servers for `verify`, and their tools."
    )
    shipyard_alert_channel: str | None = Field(
        None, description="The id of a Slack channel that is told of errors. Invite the bot to it."
    )
    shipyard_log_level: Literal["debug", "info", "warning", "error"] = Field(
        "info", description="How much `serve` logs."
    )
    shipyard_home: Path = Field(HOME, description="The folder for local data.")
    shipyard_env_file: Path | None = Field(
        None, description="A file of settings for every command to read."
    )
    shipyard_prices: Literal["live", "snapshot"] = Field(
        "live", description="`snapshot` uses the packaged prices and never calls a price API."
    )
    shipyard_price_regions: str = Field(
        "", description="Regions whose prices are refreshed, with commas. By default, those in use."
    )
    shipyard_google_api_key: SecretStr | None = Field(
        None, description="A key for the Cloud Billing API. Turns on Google's live prices."
    )
    shipyard_aws_prices_url: HttpUrl = Field(
        HttpUrl("https://pricing.us-east-1.amazonaws.com"), description="AWS's price list."
    )
    shipyard_azure_prices_url: HttpUrl = Field(
        HttpUrl("https://prices.azure.com"), description="Azure's Retail Prices API."
    )
    shipyard_google_prices_url: HttpUrl = Field(
        HttpUrl("https://cloudbilling.googleapis.com"), description="Google's Cloud Billing API."
    )

    _env_files: tuple[Path, ...] = PrivateAttr(())

    @property
    def env_files(self) -> tuple[Path, ...]:
        """Those that were read. A later one wins."""
        return self._env_files

    @property
    def home(self) -> Path:
        return self.shipyard_home.expanduser()

    def gateway(self) -> Gateway:
        config = ModelConfig(
            openai_api_key=_reveal(self.openai_api_key),
            openai_base_url=self.openai_base_url,
            anthropic_api_key=_reveal(self.anthropic_api_key),
            anthropic_base_url=self.anthropic_base_url,
            cheap_model=self.shipyard_cheap_model,
            strong_model=self.shipyard_strong_model,
            timeout_seconds=self.shipyard_model_timeout,
        )
        try:
            return Gateway(config)
        except ConfigError as fault:
            raise UserError(str(fault)) from None


def _reveal(secret: SecretStr | None) -> str | None:
    return secret.get_secret_value() if secret else None


def load_settings(*, in_a_project: bool = False) -> Settings:
    """A command that people run `in_a_project` never reads that project's .env."""
    files = [Path(os.getenv("SHIPYARD_HOME") or HOME).expanduser() / LOCAL_FILE]
    if named := os.getenv("SHIPYARD_ENV_FILE"):
        files.append(Path(named).expanduser())
        if not files[-1].is_file():
            raise UserError(f"SHIPYARD_ENV_FILE names {named}, which is not a file.")
    elif not in_a_project:
        files.append(LOCAL_FILE)
    try:
        settings = Settings(_env_file=files)
    except ValidationError as invalid:
        faults = (f"{str(fault['loc'][0]).upper()}: {fault['msg']}." for fault in invalid.errors())
        raise UserError("\n".join(faults)) from None
    settings._env_files = tuple(files)
    return settings

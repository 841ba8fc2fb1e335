"""The proxies and certificates that the environment names."""

import os

import pytest

from rulekeeper_bridge import Client, ServiceError
from rulekeeper_bridge.session import proxies_for
from tests.client.stand_in import stand_in
from tests.servers import free_port


@pytest.fixture(autouse=True)
def no_proxy_settings(monkeypatch):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)


def failure(url):
    with Client(url, retries=0) as client, pytest.raises(ServiceError) as raised:
        client.health()
    return raised.value


@pytest.mark.parametrize("variable", ["HTTP_PROXY", "ALL_PROXY"])
@pytest.mark.parametrize("host", ["127.0.0.1", "LocalHost"])
def test_the_key_of_a_service_on_this_computer_goes_to_no_proxy(app, monkeypatch, variable, host):
    with stand_in(app) as server, stand_in(app) as proxy:
        monkeypatch.setenv(variable, proxy.url)
        with Client(f"http://{host}:{server.server_port}", api_key="sesame") as client:
            client.health()
            client.three_d6().check(target=10)
    assert proxy.seen == []
    assert [request.headers["Authorization"] for request in server.seen] == ["Bearer sesame"] * 2


def test_every_name_of_this_computer_is_known_and_no_other():
    here = ["127.8.9.1", "127.1", "::1", "::ffff:127.0.0.1", "0.0.0.0", "localhost.", "a.localhost"]
    elsewhere = [
        "192.0.2.7",
        "2001:db8::1",
        "localhost.example",
        "127.0.0.1.example",
        "mylocalhost",
    ]
    assert [host for host in here + elsewhere if proxies_for(host)] == here


def test_a_service_elsewhere_is_reached_through_the_proxy(app, monkeypatch):
    with stand_in(app) as proxy, Client("http://rules.invalid") as client:
        monkeypatch.setenv("HTTP_PROXY", proxy.url)
        assert client.health()["status"] == "ok"
    assert [request.path for request in proxy.seen] == ["http://rules.invalid/health"]


def test_a_proxy_that_is_down_gets_the_blame(monkeypatch):
    monkeypatch.setenv("HTTP_PROXY", f"http://127.0.0.1:{free_port()}")
    assert "The fault is at the proxy" in failure("http://rules.invalid").detail


def test_a_proxy_of_an_unknown_kind_is_a_service_error(monkeypatch):
    monkeypatch.setenv("HTTP_PROXY", f"socks9://127.0.0.1:{free_port()}")
    assert "socks9" in failure("http://rules.invalid").detail


def test_a_missing_ca_bundle_is_named_and_is_not_worth_a_retry(monkeypatch, tmp_path):
    monkeypatch.setenv("REQUESTS_CA_BUNDLE", str(tmp_path / "gone.pem"))
    error = failure(f"https://127.0.0.1:{free_port()}")
    assert (type(error), error.code) == (ServiceError, "cannot_send")
    assert "gone.pem" in error.detail


def test_a_ca_bundle_with_no_certificate_gets_the_blame(app, monkeypatch, tmp_path):
    (tmp_path / "ca.pem").write_text("<html>")
    monkeypatch.setenv("REQUESTS_CA_BUNDLE", str(tmp_path / "ca.pem"))
    with stand_in(app) as server:
        assert "REQUESTS_CA_BUNDLE" in failure(f"https://127.0.0.1:{server.server_port}").detail

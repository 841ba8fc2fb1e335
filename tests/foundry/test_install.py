"""The routes and commands that hand out both bridges."""

import io
import json
import posixpath
import re
import zipfile
from pathlib import Path

import pytest

from rulekeeper import __version__
from rulekeeper_bridge.foundry import module_files
from rulekeeper_service.app import create_app
from rulekeeper_service.cli import main
from rulekeeper_service.settings import Settings

MANIFEST = "/bridge/foundry/module.json"
ARCHIVE = "/bridge/foundry/rulekeeper.zip"
USERSCRIPT = "/bridge/roll20/rulekeeper.user.js"


@pytest.fixture(scope="module")
def locked():
    return create_app(Settings(api_key="sesame")).test_client()


def test_the_manifest_leads_to_a_zip_of_the_whole_module_with_no_key(locked):
    manifest = locked.get(MANIFEST).json
    assert (manifest["id"], manifest["version"]) == ("rulekeeper", __version__)
    assert manifest["manifest"] == f"http://localhost{MANIFEST}"
    assert manifest["compatibility"] == {"minimum": "13"}

    bundle = zipfile.ZipFile(io.BytesIO(locked.get(manifest["download"]).data))
    assert json.loads(bundle.read("module.json")) == manifest
    scripts = {name for name in bundle.namelist() if name.endswith(".js")}
    imported = {
        posixpath.normpath(f"{name}/../{path}")
        for name in scripts
        for path in re.findall(r'from ?"(\.[^"]+)";', bundle.read(name).decode())
    }
    assert scripts == imported | set(manifest["esmodules"])
    others = {name for name in bundle.namelist() if "/vendor/" not in name} - scripts
    assert others == {"module.json", "LICENSE", "lang/en.json", *manifest["styles"]}


def test_the_manifest_names_its_authors_licence_and_address(locked):
    manifest = locked.get(MANIFEST).json
    bundle = zipfile.ZipFile(io.BytesIO(locked.get(ARCHIVE).data))
    licence = bundle.read(manifest["license"]).decode()
    assert licence == (Path(__file__).parents[2] / "LICENSE").read_text("utf-8")
    assert [author["name"] in licence for author in manifest["authors"]] == [True]
    assert manifest["url"] == "http://localhost"


def keys_of(words, prefix=""):
    for key, value in words.items():
        yield from [prefix + key] if isinstance(value, str) else keys_of(value, f"{prefix}{key}.")


def test_the_language_file_has_each_key_that_the_scripts_name_and_no_other():
    files = module_files()
    keys = set(keys_of(json.loads(files["lang/en.json"])["RULEKEEPER"]))
    own = [name for name in files if name.endswith(".js") and "/common/" not in name]
    scripts = "".join(files[name].decode() for name in own)
    named = set(re.findall(r'"([a-z]\w+(?:\.\w+)+)"', scripts)) - {"map.doors"}
    # These are put together from a name. The fake refuses one that is missing.
    composed = {key for key in keys if re.fullmatch(r"macroNames\..*|settings\..*\.name", key)}
    assert named | composed == keys


@pytest.mark.parametrize(
    ("headers", "address"),
    [
        ({"Host": "[::1]:8000"}, "http://[::1]:8000"),
        ({"Host": "rules.example", "X-Forwarded-Proto": "https"}, "https://rules.example"),
        (
            {
                "X-Forwarded-Host": "rules.example",
                "X-Forwarded-Port": "8443",
                "X-Forwarded-Proto": "https",
                "X-Forwarded-Prefix": "/keeper/",
            },
            "https://rules.example:8443/keeper",
        ),
    ],
)
def test_behind_a_proxy_the_files_name_the_outer_address(locked, headers, address):
    manifest = locked.get(MANIFEST, headers=headers)
    assert manifest.json["download"] == address + ARCHIVE
    assert manifest.json["flags"]["rulekeeper"]["serviceUrl"] == address
    assert manifest.headers["Cache-Control"] == "no-store"
    assert f'"{address}"' in locked.get(USERSCRIPT, headers=headers).text


@pytest.mark.parametrize("route", [MANIFEST, ARCHIVE, USERSCRIPT])
@pytest.mark.parametrize("header", ["Host", "X-Forwarded-Host", "X-Forwarded-Proto"])
@pytest.mark.parametrize("text", ['x");alert(1);//', "<script>alert(1)</script>", "a b.test"])
def test_a_hostile_host_is_refused_or_stays_plain_text(locked, route, header, text):
    reply = locked.get(route, environ_overrides={f"HTTP_{header.upper().replace('-', '_')}": text})
    assert reply.status_code == 200 or reply.json["code"] == "malformed"
    is_zip = reply.content_type == "application/zip"
    body = zipfile.ZipFile(io.BytesIO(reply.data)).read("module.json") if is_zip else reply.data
    assert text.encode() not in body
    assert b"alert(1" not in body


@pytest.mark.parametrize("out", ["Data/modules", "Data/modules/rulekeeper"])
def test_the_command_writes_the_folder_that_the_service_zips(locked, tmp_path, capsys, out):
    arguments = ["--out", str(tmp_path / out), "--service-url", "http://localhost/"]
    assert main(["bridge", "foundry", *arguments]) == 0
    folder = tmp_path / "Data/modules/rulekeeper"
    assert str(folder) in capsys.readouterr().out
    bundle = zipfile.ZipFile(io.BytesIO(locked.get(ARCHIVE).data))
    written = {
        p.relative_to(folder).as_posix(): p.read_bytes() for p in folder.rglob("*") if p.is_file()
    }
    assert written == {name: bundle.read(name) for name in bundle.namelist()}


def test_the_command_writes_the_userscript(tmp_path):
    assert main(["bridge", "roll20", "--out", str(tmp_path / "new")]) == 0
    script = (tmp_path / "new" / "rulekeeper.user.js").read_text("utf-8")
    assert script.startswith("// ==UserScript==")
    assert '"http://127.0.0.1:8000"' in script


def test_the_command_names_a_bad_folder_or_address(tmp_path, capsys):
    (tmp_path / "taken").write_text("a file")
    assert main(["bridge", "foundry", "--out", str(tmp_path / "taken")]) == 2
    assert "cannot write" in capsys.readouterr().err
    with pytest.raises(SystemExit):
        main(["bridge", "roll20", "--out", str(tmp_path), "--service-url", "localhost:8000"])
    assert "is not a service address" in capsys.readouterr().err

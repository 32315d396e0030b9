"""Compiles the packed scripts and shader against Declarations/, and plays the components in that toy engine.

Build the native library first.
"""

import re
import shutil
import tempfile
import unittest
from pathlib import Path

import pack

from check.unpacked import Package, run

HERE = Path(__file__).resolve().parent
DOTNET = pack.ROOT / "bindings/dotnet"
RUNNER = [DOTNET / "InView.Tests" / name for name in ("Program.cs", "Assert.cs")]
NATIVE_LIBRARY = pack.ROOT / "target/inview/native/libinview_c.so"


def csc(assembly: Path, sources: Path, *options: object) -> None:
    """Unity 2021.3's language and base library, with warnings as errors."""
    version, sdks = re.findall(r"(\S+) \[(.+)\]", run("dotnet", "--list-sdks").stdout)[-1]
    standard = next(Path(sdks).parent.glob("packs/NETStandard.Library.Ref/*/ref/netstandard2.1/netstandard.dll"))
    kind = "exe" if assembly.suffix == ".exe" else "library"
    fixed = ["-nologo", "-noconfig", "-nostdlib", f"-target:{kind}", "-langversion:9.0", "-warnaserror"]
    compiler = Path(sdks, version, "Roslyn/bincore/csc.dll")
    run("dotnet", compiler, *fixed, f"-r:{standard}", f"-out:{assembly}", *options, *sources.rglob("*.cs"))


class ScriptTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls) -> None:
        cls.scratch = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        cls.engine = cls.scratch / "UnityEngine.dll"
        # Some of the toy engine's state is set only by Play/.
        csc(cls.engine, HERE / "Declarations", "-nowarn:CS0649")
        cls.full = Package(cls.scratch / "full", pack.PLATFORMS)
        cls.editor = cls.compile(cls.full, "UNITY_EDITOR;UNITY_IOS;UNITY_6000_2_OR_NEWER", "Core", "Tracking", "Runtime", "Editor", "Samples~")

    @classmethod
    def compile(cls, package: Package, defines: str, *folders: str) -> Path:
        """An assembly for each folder, with only the references that its definition names."""
        out = Path(tempfile.mkdtemp(dir=cls.scratch))
        shutil.copy(cls.engine, out)
        for folder in (package.root / name for name in folders):
            users_scripts = {"name": "Samples", "references": ["InView", "InView.Unity"]}
            definition = next(map(package.json, folder.glob("*.asmdef")), users_scripts)
            options = [f"-r:{out / name}.dll" for name in definition.get("references", [])]
            options += [] if definition.get("noEngineReferences") else [f"-r:{cls.engine}"]
            options += ["-unsafe"] if definition.get("allowUnsafeCode") else []
            options += [f"@{path}" for path in folder.glob("csc.rsp")]
            csc(out / f"{definition['name']}.dll", folder, f"-define:{defines}", *options)
        return out

    def users_references(self) -> list[str]:
        return [f"-r:{self.editor / name}.dll" for name in ("UnityEngine", "InView", "InView.Unity")]

    def test_only_an_ios_player_that_has_the_library_links_it(self) -> None:
        player = self.compile(self.full, "UNITY_IOS;ENABLE_LEGACY_INPUT_MANAGER", "Core", "Tracking", "Runtime", "Samples~")
        bare = self.compile(Package(self.scratch / "bare", []), "UNITY_IOS", "Core")
        linked = [b"__Internal\0" in (out / "InView.dll").read_bytes() for out in (player, bare, self.editor)]
        self.assertEqual(linked, [True, False, False])

    def test_the_components_play_with_and_without_the_native_library(self) -> None:
        play = self.editor / "Play.exe"
        csc(play, HERE / "Play", *self.users_references(), *RUNNER)
        print(run("mono", play, "WithoutLibrary").stdout, end="")
        shutil.copy(NATIVE_LIBRARY, self.editor)
        print(run("mono", play).stdout, end="")

    def test_the_tracking_logic_runs_without_an_engine(self) -> None:
        out = Path(tempfile.mkdtemp(dir=self.scratch))
        assemblies = [self.editor / f"{name}.dll" for name in ("InView", "InView.Unity.Tracking")]
        for path in (*assemblies, NATIVE_LIBRARY):
            shutil.copy(path, out)
        tests = out / "InView.Unity.Tracking.Tests.exe"
        csc(tests, HERE / "Tracking", "-optimize", "-nullable:enable", *(f"-r:{path}" for path in assemblies), *RUNNER)
        shutil.copy(DOTNET / "runtimeconfig.json", tests.with_suffix(".runtimeconfig.json"))
        for runtime in ("mono", "dotnet"):
            print(run(runtime, tests).stdout, end="")

    def test_the_manuals_script_compiles(self) -> None:
        scripts = re.findall(r"(?s)```csharp\n(.*?)```", (self.full.root / "README.md").read_text())
        self.assertGreater(len(scripts), 0)
        folder = Path(tempfile.mkdtemp(dir=self.scratch))
        for index, script in enumerate(scripts):
            (folder / f"{index}.cs").write_text(script)
        csc(folder / "Manual.dll", folder, *self.users_references())

    def test_each_pass_of_the_shader_compiles(self) -> None:
        shaders, project = self.full.root / "Shaders", self.scratch / "project"
        shutil.copytree(shaders, project / "Packages" / self.full.json("package.json")["name"] / "Shaders")
        library = project / "Packages/com.unity.render-pipelines.universal/ShaderLibrary"
        library.mkdir(parents=True)
        for name in ("Core.hlsl", "Lighting.hlsl"):
            shutil.copy(HERE / "Declarations/Universal.hlsl", library / name)
        passes = re.findall(r"(?s)HLSLPROGRAM(.+?)ENDHLSL", (shaders / "Interior.shader").read_text())
        self.assertEqual(len(passes), 4)
        for text in passes:
            keywords = [f"-D{keyword}" for keyword in re.findall(r" (_[A-Z_]+)", text)]
            for stage, entry in re.findall(r"#pragma (vert|frag)\w+ (\w+)", text):
                for defines in ([], keywords):
                    options = ["-D", "-V", "-S", stage, "-e", entry, f"-I{project}", "-o", project / "out.spv", *defines]
                    run("glslangValidator", *options, shaders / "InteriorPasses.hlsl")

"""Builds sandlab's jar with Maven, and puts it into the wheel."""

import os
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.config import BuilderConfig
from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class JarHook(BuildHookInterface[BuilderConfig]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        project = Path(self.root).parents[1]
        maven = project / ("mvnw.cmd" if os.name == "nt" else "mvnw")
        subprocess.run([maven, "--batch-mode", "--quiet", "-Dmaven.test.skip", "package"], cwd=project, check=True)
        build_data["force_include"][str(project / "target" / "sandlab-engine.jar")] = "sandlab/sandlab.jar"

"""Creating git repositories in the working directory."""

import subprocess

GIT_CONFIG = ["-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "init.defaultBranch=main"]


def run_git(*arguments, **options):
    subprocess.run(["git", *GIT_CONFIG, *arguments], check=True, capture_output=True, **options)


def commit_all():
    run_git("add", "--all")
    run_git("commit", "--message=Save")

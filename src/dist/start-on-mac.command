#!/bin/sh
# Finder runs this in the home folder, and sessions are kept in the working one.
cd -- "$(dirname -- "$0")" && exec ./ritualist "$@"

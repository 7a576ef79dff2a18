# The compiler, on the old and on the new version of the package. Only the errors that are new count as findings.
name: tsc
command: [tsc, --build, "{projects}", --pretty, "false"]
side: both
sdkFiles: false
format: tsc
timeout: 600

-- usage: lua manual.lua FOLDER VERSION
-- Writes the manual page from the --help of the programs in FOLDER, so that the two cannot disagree.

local folder, version = arg[1], arg[2]

---@param command string
---@return string
local function help_of(command)
    local pipe = assert(io.popen(("'%s'/%s --help"):format(folder, command)))
    local text = pipe:read("a")
    assert(pipe:close(), command .. " --help failed")
    return text
end

local ESCAPES = { ["\\"] = "\\e", ["'"] = "\\(aq", ["^"] = "\\(ha", ["~"] = "\\(ti", ["-"] = "\\-" }

--- Text as roff shows it unchanged; `code` becomes bold.
---@param text string
---@return string
local function escape(text)
    local plain = text:gsub(".", ESCAPES)
    return (("\n" .. plain):gsub("`([^`]*)`", "\\fB%1\\fR"):gsub("\n%.", "\n\\&."):sub(2))
end

--- A row has its name, then its text from two blanks on, which may go on in further indented lines.
---@param block string
local function print_rows(block)
    for line in block:gmatch("[^\n]+") do
        local name, text = (line .. "  "):match("^  (%S.-)  +(.-) *$")
        if name then
            print(".TP\n\\fB" .. escape(name) .. "\\fR")
        end
        text = text or line:match("^ *(.*)")
        if text ~= "" then
            print(escape(text))
        end
    end
end

---@param block string
local function print_verbatim(block)
    print(".IP\n.EX\n" .. escape(("\n" .. block):gsub("\n  ", "\n"):sub(2)) .. "\n.EE")
end

---@param command string
local function print_command(command)
    print(".SS " .. escape(command))
    for paragraph in (help_of(command) .. "\n"):gmatch("(.-)\n\n+") do
        local heading, body = paragraph:match("^(%l[%l ]*):\n(.*)")
        if paragraph:find("^usage: ") then
            print("\\fB" .. escape(paragraph:sub(#"usage: " + 1)):gsub("\n +", "\n.br\n") .. "\\fR")
        elseif heading == "options" then
            print_rows(body)
        elseif heading then
            print(".PP\n" .. heading:gsub("^.", string.upper) .. ":")
            print_verbatim(body)
        elseif paragraph:find("\n  ") then
            print(".PP\n.nf\n" .. escape(paragraph) .. "\n.fi")
        else
            print(".PP\n" .. escape(paragraph))
        end
    end
end

local description, commands = help_of("mpistep"):match("\n\n(.-)\n\ncommands:\n(.-)\n\n")

print(([[
.TH MPISTEP 1 "" "mpistep %s" "User Commands"
.nh
.ad l
.SH NAME
mpistep, mpistep\-cc, mpistep\-c++, mpistep\-fort, mpistep\-exec \-
run an MPI program on one machine and explain what breaks
.SH SYNOPSIS
\fBmpistep\fR \fICOMMAND\fR [\fIoptions\fR] ...
.br
\fBmpistep \-\-help\fR | \fB\-\-version\fR
.SH DESCRIPTION
%s]]):format(version, escape(description)))
print_rows(commands)

print(".SH COMMANDS")
for name in ("\n" .. commands):gmatch("\n  (%S+)") do
    print_command("mpistep " .. name)
end
print_command("mpistep-exec")

print([[
.SH EXIT STATUS
.TP
.B 0
No error found.
.TP
.B 1
An error found, or an expectation unmet.
.TP
.B 2
Bad usage or input.
.TP
.B 3
mpistep could not do the job: an unsupported call, a limit, or its own fault.
.SH ENVIRONMENT
.TP
.B MPISTEP_OPTIONS
Options of \fBmpistep run\fR, for a program under \fBmpistep\-exec\fR, \fBsmpirun\fR or another \fBmpiexec\fR.
.TP
.BR MPISTEP_CC ", " MPISTEP_CXX ", " MPISTEP_FC
The compilers that the wrappers call.
.SH FILES
These are below the prefix of the installation.
.TP
.I libexec/mpistep/bin
mpicc, mpicxx, mpif90 and mpiexec, to put first on PATH.
.TP
.I share/doc/mpistep
The full manual, and example scenarios.]])

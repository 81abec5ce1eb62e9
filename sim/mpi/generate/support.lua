-- docs/calls.md, the table of what is supported.

local calls = require("generate.model").calls
local text = require("generate.text")

local PAGE = [[
# Supported calls

`mpi.h` declares @total@ calls, of which @supported@ are supported, in C and in the three Fortran interfaces.
`MPI_` is left out of the names below, and a call's nonblocking and persistent forms follow it in brackets.
This page is generated: `lua5.4 sim/mpi/generate/main.lua calls.md >docs/calls.md`.

| Supported | Calls |
|---|---|
@supported_rows@
`MPI_Sizeof` and `MPI_F_sync_reg` are Fortran's alone, and most conversions of handles are C's.
`mpi_f08` has no MPI-1 names.

## Not supported

These compile and link, and are listed before a program that refers to them starts. Making one stops the run with its
name and line, and exit status 3.

| Not supported | Calls | What holds instead |
|---|---|---|
@unsupported_rows@]]

---Sections of one title share a row.
---@param is_supported boolean
---@return Section[]
local function merged_sections(is_supported)
    local merged, by_title = {}, {}
    for _, section in ipairs(require("table.calls")) do
        if is_supported == not section.unsupported then
            if not by_title[section.title] then
                by_title[section.title] = { title = section.title, instead = section.instead, rows = {} }
                table.insert(merged, by_title[section.title])
            end
            local rows = by_title[section.title].rows
            table.move(section.rows, 1, #section.rows, #rows + 1, rows)
        end
    end
    return merged
end

---@param row Row
---@return string
local function names_of(row)
    local twins = { row.nonblocking }
    twins[#twins + 1] = row.persistent
    return #twins > 0 and ("%s (%s)"):format(row[1], table.concat(twins, ", ")) or row[1]
end

---@param is_supported boolean
---@return string
local function table_rows(is_supported)
    return text.join(merged_sections(is_supported), "", function(section)
        return ("| %s | %s |%s\n"):format(section.title, text.join(section.rows, ", ", names_of),
            is_supported and "" or (" %s |"):format(section.instead or ""))
    end)
end

---@type table<string, fun(template_folder: string): string>
return {
    ["calls.md"] = function()
        local supported = 0
        for _, call in ipairs(calls) do
            supported = supported + (call.section.unsupported and 0 or 1)
        end
        return text.fill(PAGE, { total = tostring(#calls), supported = tostring(supported),
            supported_rows = table_rows(true), unsupported_rows = table_rows(false) })
    end,
}

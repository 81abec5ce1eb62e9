-- The calls of MPI-IO, written as in calls.lua.

---@param rows Row[]
---@return Row[] rows with the data access calls of MPI-IO, which are regular enough to derive
local function with_file_access(rows)
    for _, access in ipairs({ { verb = "read", buffer = "void* buf" }, { verb = "write", buffer = "address buf" } }) do
        for _, form in ipairs({ "", "_at", "_all", "_at_all", "_shared", "_ordered" }) do
            local name = access.verb .. form
            local data = ("File fh, %s%s, int count, Datatype datatype")
                :format(form:find("_at") and "Offset offset, " or "", access.buffer)
            local nonblocking = form ~= "_ordered" and "File_i" .. name or nil
            table.insert(rows, { "File_" .. name, data .. ", Status*? status", nonblocking = nonblocking })
            if form:find("_all") or form == "_ordered" then
                table.insert(rows, { "File_" .. name .. "_begin", data })
                table.insert(rows, { "File_" .. name .. "_end", "File fh, " .. access.buffer .. ", Status*? status" })
            end
        end
    end
    return rows
end

---@type Section[]
return {
    { title = "MPI-IO", unsupported = true, rows = with_file_access({
        { "File_open", "Comm comm, string filename, int amode, Info info, File* fh" },
        { "File_close", "File* fh" },
        { "File_delete", "string filename, Info info" },
        { "File_set_size", "File fh, Offset size" },
        { "File_get_size", "File fh, Offset* size" },
        { "File_preallocate", "File fh, Offset size" },
        { "File_get_group", "File fh, Group* group" },
        { "File_get_amode", "File fh, int* amode" },
        { "File_set_info", "File fh, Info info" },
        { "File_get_info", "File fh, Info* info_used" },
        { "File_set_view", "File fh, Offset disp, Datatype etype, Datatype filetype, string datarep, Info info" },
        { "File_get_view", "File fh, Offset* disp, Datatype* etype, Datatype* filetype, char* datarep" },
        { "File_seek", "File fh, Offset offset, int whence" },
        { "File_seek_shared", "File fh, Offset offset, int whence" },
        { "File_get_position", "File fh, Offset* offset" },
        { "File_get_position_shared", "File fh, Offset* offset" },
        { "File_get_byte_offset", "File fh, Offset offset, Offset* disp" },
        { "File_get_type_extent", "File fh, Datatype datatype, Aint* extent" },
        { "File_set_atomicity", "File fh, logical flag" },
        { "File_get_atomicity", "File fh, logical* flag" },
        { "File_sync", "File fh" },
        { "File_create_errhandler", "File_errhandler_function* errhandler_fn/file_errhandler_fn, \z
            Errhandler* errhandler" },
        { "File_set_errhandler", "File fh/file, Errhandler errhandler" },
        { "File_get_errhandler", "File fh/file, Errhandler* errhandler" },
        { "File_call_errhandler", "File fh, int errorcode" },
        { "Register_datarep", "string datarep, Datarep_conversion_function*? read_conversion_fn, \z
            Datarep_conversion_function*? write_conversion_fn, Datarep_extent_function* dtype_file_extent_fn, \z
            value extra_state" },
    }) },
}

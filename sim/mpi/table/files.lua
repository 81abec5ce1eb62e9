-- The calls of MPI-IO, written as in calls.lua.

local STATUS = ", Status*? status"

---@return Row[] rows for the calls that read and write, which are regular enough to derive
local function accesses()
    local rows = {}
    for _, access in ipairs({ { "read", "receive_buffer", "void*?" }, { "write", "send_buffer", "address" } }) do
        local verb, buffer, address = table.unpack(access)
        for _, form in ipairs({ "", "_at", "_all", "_at_all", "_shared", "_ordered" }) do
            local name = "File_" .. verb .. form
            local data = ("File fh, %s%s buf, count count, Datatype datatype")
                :format(form:find("_at") and "Offset offset, " or "", buffer)
            local nonblocking = form ~= "_ordered" and "File_i" .. verb .. form or nil
            table.insert(rows, { name, data .. STATUS, nonblocking = nonblocking })
            if form:find("_all") or form == "_ordered" then
                table.insert(rows, { name .. "_begin", data })
                table.insert(rows, { name .. "_end", ("File fh, %s buf"):format(address) .. STATUS })
            end
        end
    end
    return rows
end

---@type Section[]
return {
    { title = "Files", communicates = true, rows = {
        { "File_open", "Comm comm, string filename, int amode, hints info, File* fh" },
        { "File_close", "File* fh" },
        { "File_delete", "string filename, hints info" },
        { "File_set_size", "File fh, Offset size" },
        { "File_get_size", "File fh, Offset* size", polls = true },
        { "File_preallocate", "File fh, Offset size" },
        { "File_set_info", "File fh, hints info" },
        { "File_set_view", "File fh, Offset disp, Datatype? etype, Datatype? filetype, string datarep, hints info" },
        { "File_seek_shared", "File fh, Offset offset, int whence" },
        { "File_get_position_shared", "File fh, Offset* offset", polls = true },
        { "File_set_atomicity", "File fh, logical flag" },
        { "File_sync", "File fh" },
    } },
    { title = "Reading and writing files", communicates = true, rows = accesses() },
    { title = "Local calls on files", rows = {
        { "File_get_group", "File fh, Group* group" },
        { "File_get_amode", "File fh, int* amode" },
        { "File_get_info", "File fh, Info* info_used" },
        { "File_get_view", "File fh, Offset* disp, Datatype* etype, Datatype* filetype, char* datarep" },
        { "File_seek", "File fh, Offset offset, int whence" },
        { "File_get_position", "File fh, Offset* offset" },
        { "File_get_byte_offset", "File fh, Offset offset, Offset* disp" },
        { "File_get_type_extent", "File fh, Datatype datatype, Aint* extent" },
        { "File_get_atomicity", "File fh, logical* flag" },
        { "File_create_errhandler", "File_errhandler_function* errhandler_fn/file_errhandler_fn, \z
            Errhandler* errhandler" },
        { "File_set_errhandler", "File? fh/file, Errhandler? errhandler" },
        { "File_get_errhandler", "File? fh/file, Errhandler* errhandler" },
        { "File_call_errhandler", "File? fh, int errorcode" },
    } },
    { title = "Data representations of the program's own", unsupported = true,
        instead = "a view can be native, internal or external32", rows = {
        { "Register_datarep", "string datarep, Datarep_conversion_function*? read_conversion_fn, \z
            Datarep_conversion_function*? write_conversion_fn, Datarep_extent_function* dtype_file_extent_fn, \z
            value extra_state" },
    } },
}

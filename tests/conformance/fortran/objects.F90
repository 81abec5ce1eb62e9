! Strings, attributes and error handlers.
#include "macros.inc"
module objects
  use common
  implicit none
  private
  public :: test_objects
  integer(MPI_ADDRESS_KIND), parameter :: large = 2_MPI_ADDRESS_KIND**40
  integer(MPI_ADDRESS_KIND) :: deleted_value
  integer :: handled_class
contains
  subroutine test_objects
    call names
    call info_strings
    call attributes
    call error_handler
    call ranges
  end subroutine

  subroutine names
    character(MPI_MAX_OBJECT_NAME) :: name
    integer :: length
    call MPI_Comm_set_name(MPI_COMM_SELF, ' a name   ', ierr)
    name = repeat('x', len(name))
    call MPI_Comm_get_name(MPI_COMM_SELF, name, length, ierr)
    EXPECT(name == ' a name' .and. length == 7)
    call MPI_Type_get_name(MPI_DOUBLE_PRECISION, name, length, ierr)
    EXPECT(name == 'MPI_DOUBLE_PRECISION')
  end subroutine

  subroutine info_strings
    character(MPI_MAX_INFO_KEY) :: key
    character(8) :: value
    logical :: found
    HANDLE(MPI_Info) :: info
    call MPI_Info_create(info, ierr)
    call MPI_Info_set(info, '  colour ', ' sky blue  ', ierr)
    call MPI_Info_get_nthkey(info, 0, key, ierr)
    EXPECT(key == 'colour')
    call MPI_Info_get(info, key, len(value), value, found, ierr)
    EXPECT(found .and. value == 'sky blue')
    call MPI_Info_get(info, 'shape', len(value), value, found, ierr)
    EXPECT(.not. found .and. value == 'sky blue')
    call MPI_Info_free(info, ierr)
  end subroutine

  subroutine add_state(comm, keyval, state, value, copy, keep, error)
    HANDLE(MPI_Comm) :: comm
    integer :: keyval, error
    integer(MPI_ADDRESS_KIND) :: state, value, copy
    logical :: keep
    EXPECT(comm == MPI_COMM_WORLD .and. keyval /= MPI_KEYVAL_INVALID)
    copy = value + state
    keep = .true.
    error = MPI_SUCCESS
  end subroutine

  subroutine note_deletion(comm, keyval, value, state, error)
    HANDLE(MPI_Comm) :: comm
    integer :: keyval, error
    integer(MPI_ADDRESS_KIND) :: value, state
    EXPECT(comm /= MPI_COMM_NULL .and. keyval /= MPI_KEYVAL_INVALID .and. state == large)
    deleted_value = value
    error = MPI_SUCCESS
  end subroutine

  subroutine attributes
    integer :: keys(3), i
    integer(MPI_ADDRESS_KIND) :: values(3)
    logical :: found(3)
    HANDLE(MPI_Comm) :: copy
    call MPI_Comm_get_attr(MPI_COMM_WORLD, MPI_TAG_UB, values(1), found(1), ierr)
    EXPECT(found(1) .and. values(1) >= 32767 .and. values(1) <= huge(0))
    call MPI_Comm_create_keyval(add_state, note_deletion, keys(1), large, ierr)
    call MPI_Comm_create_keyval(MPI_COMM_DUP_FN, MPI_COMM_NULL_DELETE_FN, keys(2), large, ierr)
    call MPI_Comm_create_keyval(MPI_COMM_NULL_COPY_FN, MPI_COMM_NULL_DELETE_FN, keys(3), large, ierr)
    do i = 1, 3
      call MPI_Comm_set_attr(MPI_COMM_WORLD, keys(i), large + i, ierr)
    end do
    call MPI_Comm_dup(MPI_COMM_WORLD, copy, ierr)
    do i = 1, 3
      call MPI_Comm_get_attr(copy, keys(i), values(i), found(i), ierr)
      call MPI_Comm_delete_attr(MPI_COMM_WORLD, keys(i), ierr)
      call MPI_Comm_free_keyval(keys(i), ierr)
    end do
    EXPECT(all(found .eqv. [.true., .true., .false.]) .and. all(values(:2) == [2 * large + 1, large + 2]))
    EXPECT(deleted_value == large + 1)
    call MPI_Comm_free(copy, ierr)
    EXPECT(deleted_value == 2 * large + 1)
  end subroutine

  subroutine note_error(comm, code)
    HANDLE(MPI_Comm) :: comm
    integer :: code, error
    EXPECT(comm == MPI_COMM_SELF)
    call MPI_Error_class(code, handled_class, error)
  end subroutine

  subroutine error_handler
    HANDLE(MPI_Errhandler) :: handler, current
    call MPI_Comm_create_errhandler(note_error, handler, ierr)
    call MPI_Comm_set_errhandler(MPI_COMM_SELF, handler, ierr)
    call MPI_Comm_get_errhandler(MPI_COMM_SELF, current, ierr)
    EXPECT(current == handler)
    call MPI_Comm_call_errhandler(MPI_COMM_SELF, MPI_ERR_OTHER, ierr)
    EXPECT(handled_class == MPI_ERR_OTHER)
    call MPI_Comm_set_errhandler(MPI_COMM_SELF, MPI_ERRORS_ARE_FATAL, ierr)
    call MPI_Errhandler_free(current, ierr)
    call MPI_Errhandler_free(handler, ierr)
  end subroutine

  subroutine ranges
    integer :: size
    HANDLE(MPI_Group) :: world, even, none
    call MPI_Comm_group(MPI_COMM_WORLD, world, ierr)
    call MPI_Group_range_incl(world, 1, reshape([0, ranks - 1, 2], [3, 1]), even, ierr)
    call MPI_Group_size(even, size, ierr)
    call MPI_Group_difference(even, world, none, ierr)
    EXPECT(size == (ranks + 1) / 2 .and. none == MPI_GROUP_EMPTY)
    call MPI_Group_free(even, ierr)
    call MPI_Group_free(world, ierr)
  end subroutine
end module

#pragma once

#include <atomic>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <span>

// The standard streams and Ctrl-C.
namespace gambeta::system {

enum class Stream : std::uint8_t { input, output, error };

/// Makes a closed pipe or a file size limit fail the write instead of ending the process, and makes a console show
/// UTF-8 and colours.
void prepare_console();

bool is_terminal(Stream stream);

/// From now on Ctrl-C, a request to terminate or a closed terminal sets `flag`, which must live as long as the process.
/// If the flag is still set when another comes more than a second later, that one ends the process.
void catch_interrupts(std::atomic<bool>& flag);

/// Waits for some bytes of standard input, bypassing the C library's buffer and its lock. 0 is the end of input.
std::size_t read_input(std::span<char> buffer);

/// Whether `read_input` has something to give, or the input has ended, within this time.
bool await_input(std::chrono::milliseconds patience);

/// Whether `error`, the errno of a failed write, means that the reader has gone.
bool is_closed_pipe(int error);

}  // namespace gambeta::system

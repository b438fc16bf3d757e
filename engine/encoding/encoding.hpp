#pragma once

#include <string>
#include <string_view>

namespace gambeta {

/// What the encoding does not allow becomes U+FFFD, `unit` bytes at a time. Throws InputError if iconv lacks it.
std::string to_utf8(std::string_view bytes, const char* encoding, std::size_t unit = 1);
bool is_utf8(std::string_view bytes);
/// From UTF-8 or a code page.
std::string as_utf8(std::string_view bytes);

/// The encoding of text that is not Unicode, as iconv names it.
std::string code_page_of(std::string_view bytes);

}  // namespace gambeta

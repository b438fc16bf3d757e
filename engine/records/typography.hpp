#pragma once

#include <string>
#include <string_view>

namespace gambeta::records {

/// Movetext with the spaces, dashes and signs of word processors and web pages put back into ASCII. Figurines stay.
std::string plain_text(std::string_view text);

}  // namespace gambeta::records

#pragma once

#include "engine/frontends/http/exchange.hpp"

namespace gambeta::web {

/// The page's own files and the artwork. Nothing for another path.
std::optional<Response> page_file(std::string_view path);

}  // namespace gambeta::web

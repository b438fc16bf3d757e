#pragma once

#include "variants/board/variant.hpp"

namespace gambeta::football {

std::shared_ptr<const Variant> football_variant();
std::shared_ptr<const Variant> football8_variant();

}  // namespace gambeta::football

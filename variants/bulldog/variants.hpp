#pragma once

#include "variants/board/variant.hpp"

namespace gambeta::bulldog {

std::shared_ptr<const Variant> bulldog_variant();
std::shared_ptr<const Variant> bulldog10_variant();
std::shared_ptr<const Variant> chess_variant();

}  // namespace gambeta::bulldog

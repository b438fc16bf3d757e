#pragma once

#include "variants/royal/evaluation/survey.hpp"

namespace gambeta::royal {

/// `Position::read_inputs`, for one who has the survey already.
bool read_inputs(const Position& position, const Survey& survey, network::Reading& reading);

}  // namespace gambeta::royal

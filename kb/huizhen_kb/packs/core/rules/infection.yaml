# Dangers behind fever, sore throat, rash and a hot limb.
fever_with_fast_pulse_and_breathing:
  when: [[fever, rigors], [tachycardia], [tachypnoea]]
  within_days: 14
  raises: [[sepsis, neonatal_sepsis]]
  urgency: emergency
  reason:
    zh: 发热伴心率和呼吸增快，须排除脓毒症。
    en: Fever with a fast pulse and fast breathing needs sepsis ruled out.
fever_with_systemic_upset:
  when: [[fever, rigors],
    [toxic_appearance, cold_clammy_skin, slow_capillary_refill, oliguria, syncope, raised_lactate]]
  within_days: 14
  raises: [[sepsis, neonatal_sepsis]]
  urgency: emergency
  reason:
    zh: 发热伴全身状况差，须排除脓毒症。
    en: Fever in someone who looks very unwell needs sepsis ruled out.
fever_in_old_age:
  when: [[fever, rigors], [tachycardia, tachypnoea, dyspnoea, rigors, high_fever, vomiting, fall]]
  ages: [66, 130]
  within_days: 7
  raises: [sepsis]
  urgency: emergency
  reason:
    zh: 老年人发热伴全身反应，须排除脓毒症。
    en: Fever with systemic upset in old age needs sepsis ruled out.
chest_infection_in_old_age:
  when: [[fever, focal_crackles, lung_consolidation], [cough, sputum]]
  ages: [75, 130]
  within_days: 10
  raises: [community_acquired_pneumonia]
  urgency: emergency
  reason:
    zh: 高龄者咳嗽伴发热或肺部体征，须立即评估严重程度。
    en: Cough with fever or chest signs in great age needs its severity assessed now.
fever_with_laboured_breathing:
  when: [[fever], [cough], [dyspnoea, tachypnoea], [tachycardia, tachypnoea, pleuritic_pain, rigors, high_fever]]
  within_days: 10
  raises: [community_acquired_pneumonia]
  urgency: emergency
  reason:
    zh: 发热咳嗽伴呼吸费力和全身反应。
    en: Fever and cough come with laboured breathing and systemic upset.
fever_with_weak_defences:
  when: [[fever, rigors],
    [immunosuppression, blood_cancer, neutropenia, dialysis, indwelling_line, urinary_catheter, antithyroid_drug, sickle_cell_crisis]]
  within_days: 7
  raises: [[sepsis, agranulocytosis, catheter_bloodstream_infection]]
  urgency: emergency
  reason:
    zh: 免疫低下或带管者发热，须立即排除严重感染。
    en: Fever with weak immunity or an indwelling tube needs serious infection ruled out now.
fever_with_rigors:
  when: [[rigors], [fever]]
  within_days: 7
  raises: [[sepsis, neonatal_sepsis]]
  reason:
    zh: 寒战发热须想到血流感染。
    en: Fever with rigors needs bloodstream infection considered.
fever_with_bleeding_into_the_skin:
  when: [[fever], [petechiae, bleeding_tendency]]
  within_days: 10
  raises: [[meningococcal_meningitis, sepsis]]
  urgency: emergency
  reason:
    zh: 发热伴瘀点或出血倾向，须立即排除暴发性感染。
    en: Fever with a non-blanching rash or bleeding needs fulminant infection ruled out now.
fever_with_a_bad_headache:
  when: [[headache], [fever],
    [photophobia, projectile_vomiting, neck_rigidity, seizure, abnormal_behaviour, personality_change, focal_deficit]]
  within_days: 14
  raises: [[bacterial_meningitis, meningococcal_meningitis], viral_encephalitis]
  urgency: emergency
  reason:
    zh: 发热头痛伴脑或脑膜受累的表现，须排除颅内感染。
    en: Fever and headache with signs from the brain or its lining need intracranial infection ruled out.
fever_with_headache_and_vomiting:
  when: [[headache], [fever], [vomiting, severe_pain, neck_pain]]
  within_days: 14
  raises: [[bacterial_meningitis, meningococcal_meningitis]]
  urgency: urgent
  reason:
    zh: 发热头痛较重或伴呕吐，须排除脑膜炎。
    en: Fever with a severe headache or vomiting needs meningitis ruled out.
fever_with_fits_or_odd_behaviour:
  when: [[seizure, abnormal_behaviour, personality_change, hallucinations], [fever]]
  within_days: 14
  raises: [[viral_encephalitis, japanese_encephalitis, autoimmune_encephalitis], bacterial_meningitis]
  urgency: emergency
  reason:
    zh: 发热伴抽搐或行为异常，须排除颅内感染。
    en: Fever with a fit or changed behaviour needs brain infection ruled out.
unwell_after_travel:
  when: [[fever], [recent_travel], [rigors, high_fever, jaundice, rash, vomiting]]
  within_days: 21
  raises: [malaria]
  urgency: emergency
  reason:
    zh: 旅行后发热并有全身表现，须立即排除输入性重症感染。
    en: Fever with systemic features after travel needs a serious imported infection ruled out now.
fever_with_a_vulnerable_valve:
  when: [[fever], [prosthetic_valve, injecting_drug_use, new_murmur, valve_disease, endocarditis_stigmata]]
  raises: [infective_endocarditis]
  urgency: emergency
  reason:
    zh: 瓣膜病、新杂音或静脉用药者发热，须排除心内膜炎。
    en: Fever with valve disease, a new murmur or injected drugs needs endocarditis ruled out.
fever_after_a_bite_outdoors:
  when: [[fever], [tick_bite, eschar]]
  within_days: 21
  raises: [[spotted_fever, sfts, scrub_typhus]]
  urgency: urgent
  reason:
    zh: 蜱虫叮咬或焦痂伴发热，须排除虫媒重症感染。
    en: Fever with a tick bite or eschar needs a serious vector-borne infection ruled out.
fever_with_a_spreading_rash:
  when: [[fever], [hand_foot_rash, whole_body_rash, erythroderma], [tick_bite, tampon_use, outdoor_exposure, dizziness]]
  ages: [8, 130]
  within_days: 10
  raises: [[spotted_fever, toxic_shock_syndrome, meningococcal_meningitis]]
  urgency: emergency
  reason:
    zh: 发热伴广泛皮疹和高危接触或头晕，须排除重症感染。
    en: Fever and a widespread rash with a risky exposure or dizziness need a severe infection ruled out.
rash_with_raw_skin_or_mucosa:
  when: [[rash, blister], [skin_sloughing, nikolsky_sign, mucosal_erosions, mouth_ulcer, face_swelling],
    [rash_after_drug, new_medication, high_risk_rash_drug, skin_sloughing, nikolsky_sign]]
  unless: [burn, thermal_exposure]
  within_days: 21
  raises: [[stevens_johnson_syndrome, dress_syndrome, staphylococcal_scalded_skin]]
  urgency: emergency
  reason:
    zh: 皮疹伴表皮剥脱，或用药后出疹并累及黏膜、面部，须排除重症皮肤反应。
    en: A rash that peels, or follows a drug and involves mucosa or the face, needs a severe skin reaction ruled out.
skin_infection_with_warning_signs:
  when: [[leg_redness, arm_redness, spreading_redness, local_inflammation, cellulitis, perineum_swelling, scrotum_redness],
    [severe_pain, pain_out_of_proportion, bullae, skin_necrosis, soft_tissue_gas],
    [fever, tachycardia, pain_out_of_proportion, soft_tissue_gas]]
  unless: [joint_redness]
  within_days: 7
  raises: [[necrotising_fasciitis, fournier_gangrene, gas_gangrene]]
  urgency: emergency
  reason:
    zh: 皮肤红肿伴剧痛、大疱或坏死及全身反应，须排除深部坏死性感染。
    en: Inflamed skin with extreme pain, blisters or necrosis and systemic upset needs a necrotising infection ruled out.
one_hot_joint:
  when: [[joint_swelling], [joint_redness, joint_warmth]]
  unless: [injury, polyarthritis]
  within_days: 14
  raises: [septic_arthritis]
  reason:
    zh: 急性关节红肿发热，即使体温正常也须想到感染。
    en: An acutely hot joint needs infection considered even without fever.
back_pain_with_a_source_of_infection:
  when: [[back_pain, neck_pain], [fever],
    [injecting_drug_use, immunosuppression, back_percussion_pain, leg_weakness, recent_lumbar_puncture]]
  unless: [flank_pain]
  within_days: 45
  raises: [[spinal_epidural_abscess, pyogenic_spondylitis]]
  urgency: emergency
  reason:
    zh: 脊柱痛伴发热和高危因素，须排除脊柱感染。
    en: Spinal pain with fever and added risk needs spinal infection ruled out.
throat_or_tooth_infection_going_deep:
  when: [[sore_throat, tooth_pain], [trismus, neck_swelling, floor_of_mouth_swelling, uvular_deviation],
    [fever, dysphagia, odynophagia, dyspnoea]]
  within_days: 14
  raises: [[peritonsillar_abscess, deep_neck_infection, maxillofacial_space_infection]]
  urgency: emergency
  reason:
    zh: 咽痛或牙痛伴张口受限或颈部肿胀，须排除深部间隙感染。
    en: Throat or tooth pain with a locked jaw or swollen neck needs deep infection ruled out.
sore_throat_with_trouble_swallowing:
  when: [[sore_throat], [dysphagia, severe_sore_throat, dyspnoea]]
  within_days: 5
  raises: [epiglottitis]
  reason:
    zh: 咽痛较重或伴吞咽、呼吸困难，须查看会厌。
    en: A sore throat that is severe or hinders swallowing or breathing needs the epiglottis seen.
stiff_jaw_after_a_wound:
  when: [[trismus, risus_sardonicus, opisthotonus, stimulus_spasms, jaw_stiffness],
    [wound, puncture_wound, dirty_wound, stimulus_spasms]]
  within_days: 30
  raises: [tetanus]
  urgency: emergency
  reason:
    zh: 伤后张口困难或肌肉痉挛，须排除破伤风。
    en: A stiff jaw or spasms after a wound need tetanus ruled out.
swollen_eye_with_orbital_signs:
  when: [[eyelid_swelling, eyelid_redness], [proptosis, pain_on_eye_movement, ophthalmoplegia, diplopia]]
  within_days: 7
  raises: [[orbital_cellulitis, cavernous_sinus_thrombosis]]
  urgency: emergency
  reason:
    zh: 眼睑红肿伴眼球突出或运动异常，须排除眶内感染。
    en: A swollen lid with a bulging eye or painful or limited movement needs orbital infection ruled out.
feverish_and_breathless_in_later_life:
  when: [[fever], [dyspnoea, chest_pain, haemoptysis], [cough, sputum]]
  ages: [55, 130]
  within_days: 7
  raises: [community_acquired_pneumonia]
  urgency: emergency
  reason:
    zh: 年长者发热咳嗽伴气促、胸痛或咯血，须立即评估严重程度。
    en: Fever and cough with breathlessness, chest pain or blood in later life need their severity assessed now.
high_fever_with_rigors:
  when: [[rigors], [high_fever]]
  unless: [sore_throat, runny_nose]
  within_days: 7
  raises: [[sepsis, neonatal_sepsis]]
  urgency: emergency
  reason:
    zh: 高热伴寒战，须立即排除血流感染。
    en: High fever with rigors needs bloodstream infection ruled out now.
skin_infection_reaching_the_body:
  when: [[leg_redness, arm_redness, spreading_redness, foot_ulcer, digital_gangrene, foul_wound, skin_necrosis],
    [fever], [red_streak, rigors, tachycardia, diabetes, immunosuppression, digital_gangrene]]
  unless: [joint_redness]
  within_days: 14
  raises: [[necrotising_fasciitis, sepsis]]
  urgency: emergency
  reason:
    zh: 皮肤软组织感染伴发热和扩散征象或高危因素。
    en: Infected skin comes with fever, and with signs of spread or added risk.

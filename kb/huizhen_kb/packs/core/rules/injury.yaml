# Injuries, bleeding, bites and swallowed things that need an emergency department.
high_energy_injury:
  when: [[fall_from_height, traffic_accident, crush_injury, prolonged_compression, electrical_contact]]
  within_days: 2
  urgency: emergency
  reason:
    zh: 高能量损伤可有隐匿的内伤。
    en: A high-energy injury can hide internal damage.
hidden_bleeding_after_injury:
  when: [[abdomen_pain, shoulder_radiation, pallor, presyncope, hypotension],
    [fall_from_height, traffic_accident, crush_injury]]
  within_days: 7
  raises: [[splenic_rupture, liver_injury, pelvic_fracture, renal_injury]]
  urgency: emergency
  reason:
    zh: 高能量损伤后腹痛或循环改变，须排除内出血。
    en: Abdominal pain or poor circulation after a high-energy injury needs internal bleeding ruled out.
deformed_or_open_injury:
  when: [[deformity, exposed_bone, bony_crepitus, limb_shortening, leg_external_rotation, displaced_fracture, joint_dislocated, severed_digit],
    [injury, exposed_bone, fall_on_outstretched_hand, severed_digit]]
  within_days: 7
  urgency: emergency
  reason:
    zh: 伤后畸形、骨外露或离断，须立即处理。
    en: Deformity, exposed bone or amputation after an injury needs treatment now.
injured_limb_losing_feeling:
  when: [[limb_numbness, limb_coldness, passive_stretch_pain, tense_compartment, pain_out_of_proportion],
    [injury, fracture, tight_cast], [limb_pain, limb_swelling]]
  within_days: 3
  raises: [compartment_syndrome]
  urgency: emergency
  reason:
    zh: 伤肢麻木、发凉或疼痛异常，须排除血管神经受压。
    en: An injured limb that is numb, cold or unduly painful needs pressure on vessels and nerves ruled out.
hip_pain_after_a_fall:
  when: [[hip_pain, groin_pain, cannot_bear_weight], [fall]]
  unless: [ankle_pain, foot_pain, knee_pain]
  ages: [60, 130]
  within_days: 14
  raises: [[femoral_neck_fracture, intertrochanteric_fracture]]
  urgency: emergency
  reason:
    zh: 老年人跌倒后髋痛或不能站立，须排除髋部骨折。
    en: Hip pain or inability to stand after a fall in later life needs a fracture ruled out.
neck_pain_after_injury:
  when: [[neck_pain, neck_tenderness, neck_injury], [fall, traffic_accident, head_injury, limb_numbness, limb_weakness],
    [injury]]
  within_days: 3
  raises: [[cervical_spine_fracture, spinal_cord_injury]]
  urgency: emergency
  reason:
    zh: 外伤后颈痛，须制动并排除颈椎损伤。
    en: Neck pain after an injury needs the neck kept still and a fracture ruled out.
head_injury_at_added_risk:
  when: [[head_injury],
    [event_amnesia, antiplatelet_use, csf_leak, raccoon_eyes, ear_bleeding, severe_pain, acute_alcohol_intake, focal_deficit]]
  within_days: 3
  raises: [[extradural_haematoma, acute_subdural_haematoma, cerebral_contusion, skull_base_fracture]]
  urgency: emergency
  reason:
    zh: 头部外伤伴高危特征，须行头颅CT。
    en: A head injury with high-risk features needs a CT.
head_injury_in_old_age:
  when: [[head_injury]]
  ages: [66, 130]
  within_days: 3
  raises: [[acute_subdural_haematoma, cerebral_contusion]]
  urgency: emergency
  reason:
    zh: 老年人头部外伤，即使轻微也可出血。
    en: Even a mild head injury can bleed in old age.
penetrating_wound_of_the_trunk:
  when: [[chest_wound, abdomen_wound], [sharp_injury, puncture_wound]]
  within_days: 2
  urgency: emergency
  reason:
    zh: 胸腹部的锐器伤可深及脏器。
    en: A sharp wound to the chest or abdomen can reach vital organs.
burn_at_added_risk:
  when: [[burn, thermal_exposure], [face_blister, face_injury, fire_smoke_exposure, hoarseness, soot_in_airway, bullae]]
  within_days: 2
  urgency: emergency
  reason:
    zh: 烧烫伤累及面部、气道或有大疱。
    en: A burn involves the face or airway, or has large blisters.
burn_in_a_small_child:
  when: [[burn, thermal_exposure]]
  ages: [0, 5]
  within_days: 2
  urgency: emergency
  reason:
    zh: 幼儿烧烫伤易被低估，须立即评估。
    en: A burn in a small child is easily underestimated and needs assessment now.
dangerous_bite_or_swallow:
  when: [[fang_marks, caustic_ingestion, rodenticide_exposure, cyanide_exposure, sewer_gas_exposure, antifreeze_exposure, swallowed_solvent]]
  within_days: 3
  urgency: emergency
  reason:
    zh: 有毒蛇咬伤、腐蚀剂或剧毒物接触的可能。
    en: There may have been a venomous bite or contact with a corrosive or strong poison.
unwell_after_a_risky_meal:
  when: [[vomiting, diarrhoea, numbness, dizziness, palpitations],
    [wild_mushroom_meal, pufferfish_meal, aconite_exposure, pesticide_exposure, nitrite_exposure]]
  within_days: 4
  raises: [[mushroom_poisoning, tetrodotoxin_poisoning, aconite_poisoning, organophosphate_poisoning, nitrite_poisoning]]
  urgency: emergency
  reason:
    zh: 接触可能有毒的食物或农药后不适，须立即排除中毒。
    en: Symptoms after a possibly toxic food or pesticide need poisoning ruled out now.
something_stuck:
  when: [[swallowed_foreign_body, swallowed_bone, food_sticking], [drooling, chest_pain, dysphagia, vomiting]]
  within_days: 2
  raises: [oesophageal_foreign_body]
  urgency: emergency
  reason:
    zh: 吞入异物后吞咽困难、流涎或胸痛，须排除食管嵌顿。
    en: Trouble swallowing, drooling or chest pain after swallowing something needs impaction ruled out.
bleeding_after_an_operation:
  when: [[hypotension, pallor, presyncope, cold_clammy_skin], [recent_surgery, recent_abdominal_operation]]
  unless: [fever]
  within_days: 7
  raises: [postoperative_haemorrhage]
  urgency: emergency
  reason:
    zh: 术后出现循环不良，须排除出血。
    en: Poor circulation after an operation needs bleeding ruled out.
swollen_neck_after_surgery:
  when: [[neck_swelling, dyspnoea, stridor], [thyroid_surgery], [recent_surgery]]
  within_days: 3
  raises: [post_thyroidectomy_haematoma]
  urgency: emergency
  reason:
    zh: 颈部术后肿胀或气促，须立即排除血肿压迫气道。
    en: Swelling or breathlessness after neck surgery needs a clot pressing on the airway ruled out now.
cannot_stand_after_an_injury:
  when: [[cannot_bear_weight], [injury, ankle_inversion]]
  within_days: 1
  urgency: emergency
  reason:
    zh: 伤后不能负重，须拍片排除骨折。
    en: Being unable to bear weight after an injury needs an X-ray for a fracture.
bleeding_with_poor_clotting:
  when: [[epistaxis, gross_haematuria, haemoptysis, wound], [anticoagulant_use, bleeding_tendency, haemophilia]]
  within_days: 2
  urgency: emergency
  reason:
    zh: 出血不易止住，或正在抗凝。
    en: Bleeding is slow to stop, or the patient takes an anticoagulant.
bleeding_into_skin_and_mucosa:
  when: [[petechiae], [epistaxis, gum_bleeding, mouth_bleeding]]
  within_days: 7
  urgency: emergency
  reason:
    zh: 新发瘀点伴黏膜出血，须立即查血小板。
    en: New petechiae with mucosal bleeding need a platelet count now.
battery_or_magnets_swallowed:
  when: [[swallowed_battery, swallowed_magnets]]
  within_days: 14
  raises: [oesophageal_foreign_body]
  urgency: emergency
  reason:
    zh: 电池或磁铁可在数小时内损伤食管或肠壁，须立即拍片。
    en: "A battery or magnets can burn or perforate the gut within hours: X-ray now."
bleeding_that_will_not_stop:
  when: [[uncontrolled_bleeding, pulsatile_bleeding]]
  within_days: 2
  urgency: emergency
  reason:
    zh: 出血量大或压迫不止。
    en: Bleeding is brisk, or pressure does not stop it.
stabbed_shot_or_strangled:
  when: [[stab_or_gunshot, neck_compression]]
  within_days: 2
  urgency: emergency
  reason:
    zh: 刀刺、枪击或勒颈可有外表看不出的致命伤。
    en: A stab, a shot or strangling can do fatal harm that does not show.
pulled_from_water:
  when: [[submersion]]
  within_days: 1
  raises: [drowning]
  urgency: emergency
  reason:
    zh: 淹溺后呼吸可在数小时内恶化。
    en: Breathing can worsen for hours after submersion.
bitten_by_a_snake:
  when: [[snake_bite]]
  within_days: 2
  urgency: emergency
  reason:
    zh: 蛇咬伤在排除中毒前按毒蛇咬伤处理。
    en: A snake bite is venomous until shown otherwise.
burn_with_skin_loss:
  when: [[burn, thermal_exposure], [skin_sloughing]]
  within_days: 2
  urgency: emergency
  reason:
    zh: 烧烫伤伴表皮脱落，须立即评估面积和深度。
    en: A burn that has lost its skin needs its size and depth judged now.

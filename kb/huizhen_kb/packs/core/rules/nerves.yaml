# Dangers behind headache, dizziness, weakness, a changed mind and failing sight.
abrupt_headache:
  when: [[headache], [sudden_onset]]
  unless: [head_injury, fever, electric_pain, clustered_attacks]
  ages: [14, 130]
  within_days: 7
  raises: [subarachnoid_haemorrhage]
  urgency: emergency
  reason:
    zh: 突然发生的头痛，须排除颅内出血。
    en: A headache of sudden onset needs bleeding in the head ruled out.
severe_new_headache:
  when: [[headache], [severe_pain, vomiting, neck_rigidity]]
  unless: [head_injury, fever]
  ages: [14, 130]
  within_days: 7
  raises: [subarachnoid_haemorrhage]
  reason:
    zh: 新发的剧烈头痛或伴呕吐的头痛，须想到颅内出血。
    en: A new headache that is severe or brings vomiting needs bleeding in the head considered.
headache_with_brain_signs:
  when: [[headache],
    [focal_deficit, seizure, papilloedema, projectile_vomiting, anisocoria, third_nerve_palsy, horner_syndrome, meningeal_signs, anticoagulant_use]]
  within_days: 14
  raises: [[intracerebral_haemorrhage, subarachnoid_haemorrhage, cerebral_venous_thrombosis, cervical_artery_dissection, chronic_subdural_haematoma]]
  urgency: emergency
  reason:
    zh: 头痛伴神经体征或正在抗凝，须立即行头颅影像检查。
    en: Headache with neurological signs or on anticoagulants needs imaging now.
rising_pressure_in_the_head:
  when: [[anisocoria, unreactive_pupil, cushing_response, raised_intracranial_pressure, midline_shift],
    [altered_consciousness, headache, vomiting, head_injury]]
  unless: [eye_pain]
  raises: [brain_herniation]
  urgency: emergency
  reason:
    zh: 瞳孔或生命体征改变提示颅内压升高。
    en: The pupils or vital signs suggest rising pressure in the head.
impaired_mind_without_fever:
  when: [[altered_consciousness]]
  unless: [fever, head_injury]
  ages: [14, 130]
  within_days: 3
  raises: [hypoglycaemia,
    [intracerebral_haemorrhage, ischaemic_stroke, subarachnoid_haemorrhage, chronic_subdural_haematoma]]
  reason:
    zh: 意识改变须先测血糖并排除卒中。
    en: An impaired mind needs a glucose first, and stroke ruled out.
newly_muddled_in_old_age:
  when: [[confusion, drowsiness, disorientation, fluctuating_cognition]]
  ages: [66, 130]
  within_days: 10
  raises: [sepsis, delirium]
  urgency: emergency
  reason:
    zh: 老年人新发意识模糊，常是感染等急症的唯一表现。
    en: New confusion in old age is often the only sign of infection or another acute illness.
slow_change_after_a_fall:
  when: [[confusion, drowsiness, headache, cognitive_decline, unsteady_gait, hemiparesis],
    [earlier_head_injury, head_injury, anticoagulant_use]]
  ages: [60, 130]
  within_days: 90
  raises: [[chronic_subdural_haematoma, acute_subdural_haematoma]]
  urgency: emergency
  reason:
    zh: 老年人头部外伤后或抗凝期间出现神经症状，须排除颅内血肿。
    en: Neurological symptoms in an older person after a head injury or on anticoagulants need a clot in the head ruled out.
dizziness_with_vascular_risk:
  when: [[vertigo, dizziness], [hypertension, diabetes, atrial_fibrillation, stroke, smoking],
    [vomiting, unsteady_gait, sudden_onset, headache]]
  unless: [lasts_seconds, positive_dix_hallpike, position_change_worse]
  ages: [55, 130]
  within_days: 3
  raises: [posterior_circulation_stroke]
  urgency: emergency
  reason:
    zh: 有血管危险因素者急性头晕，须排除后循环卒中。
    en: Acute dizziness with vascular risk needs a posterior circulation stroke ruled out.
new_vertigo:
  when: [[vertigo, ataxia]]
  unless: [lasts_seconds, positive_dix_hallpike]
  ages: [40, 130]
  within_days: 7
  raises: [posterior_circulation_stroke]
  reason:
    zh: 新发眩晕或共济失调，须想到后循环卒中。
    en: New vertigo or ataxia needs a posterior circulation stroke considered.
passing_deficit:
  when: [[amaurosis_fugax, transient_deficit],
    [amaurosis_fugax, limb_weakness, limb_numbness, speech_disturbance, facial_droop, diplopia]]
  ages: [35, 130]
  within_days: 14
  raises: [transient_ischaemic_attack]
  urgency: emergency
  reason:
    zh: 已恢复的神经缺损仍是卒中的预警。
    en: A deficit that has passed is still a warning of stroke.
new_weakness_of_a_limb:
  when: [[limb_weakness]]
  unless: [injury, fever, sciatica, neck_shoulder_pain, muscle_pain, wrist_drop, joint_pain, joint_swelling]
  within_days: 3
  raises: [[ischaemic_stroke, intracerebral_haemorrhage, guillain_barre_syndrome, hypokalaemic_periodic_paralysis, spinal_cord_compression]]
  urgency: emergency
  reason:
    zh: 新发肢体无力，须立即查找脑、脊髓或神经的原因。
    en: New weakness of a limb needs a cause in the brain, cord or nerves sought now.
spreading_weakness:
  when: [[ascending_weakness, descending_weakness, paraparesis, quadriparesis, sensory_level, bulbar_palsy]]
  within_days: 21
  raises: [[guillain_barre_syndrome, botulism, hypokalaemic_periodic_paralysis],
    [spinal_cord_compression, transverse_myelitis, spinal_cord_injury]]
  urgency: emergency
  reason:
    zh: 双侧或进展性无力可累及呼吸，须立即评估。
    en: Weakness that is bilateral or spreading can reach the breathing and needs assessment now.
back_pain_with_cancer:
  when: [[back_pain, neck_pain], [cancer],
    [leg_weakness, limb_weakness, leg_numbness, unsteady_gait, voiding_difficulty]]
  raises: [spinal_cord_compression]
  urgency: emergency
  reason:
    zh: 肿瘤患者脊柱痛伴神经症状，须排除脊髓受压。
    en: Spinal pain with nerve symptoms in cancer needs cord compression ruled out.
back_pain_with_a_changed_bladder:
  when: [[low_back_pain, sciatica], [urinary_incontinence, voiding_difficulty, buttock_numbness, lax_anus]]
  unless: [dysuria]
  within_days: 21
  raises: [cauda_equina_syndrome]
  urgency: emergency
  reason:
    zh: 腰痛伴新发排尿异常或臀部麻木，须排除马尾受压。
    en: Low back pain with a new bladder change or numb buttocks needs cauda equina compression ruled out.
new_headache_after_fifty:
  when: [[temple_pain, temple_tenderness, monocular_visual_loss, amaurosis_fugax, jaw_claudication]]
  unless: [injury]
  ages: [55, 130]
  within_days: 60
  raises: [giant_cell_arteritis]
  reason:
    zh: 年长者新发颞部疼痛或单眼视力下降，须查血沉。
    en: New temple pain or loss of sight in one eye in later life needs an ESR.
new_trouble_seeing:
  when: [[visual_loss, diplopia, visual_field_defect],
    [sudden_onset, eye_pain, floaters, photopsia, eye_surgery, eye_injury]]
  unless: [migraine]
  within_days: 3
  raises: [[retinal_detachment, retinal_artery_occlusion, acute_angle_closure_glaucoma, endophthalmitis, bacterial_keratitis, open_globe_injury, ischaemic_optic_neuropathy]]
  urgency: emergency
  reason:
    zh: 视觉障碍起病急或伴眼痛、闪光，须立即眼科检查。
    en: Trouble seeing that is sudden or comes with pain or flashes needs the eye examined now.
flashes_and_floaters:
  when: [[photopsia, floaters]]
  unless: [headache]
  within_days: 14
  raises: [retinal_detachment]
  urgency: urgent
  reason:
    zh: 新发闪光或飞蚊，须散瞳查眼底。
    en: New flashes or floaters need the retina examined.
thirst_with_vomiting_or_deep_breathing:
  when: [[vomiting, abdomen_pain, dyspnoea, kussmaul_breathing, drowsiness],
    [polyuria, ketotic_breath, kussmaul_breathing, type_1_diabetes, ketosis]]
  within_days: 14
  raises: [[diabetic_ketoacidosis, hyperosmolar_hyperglycaemic_state]]
  urgency: emergency
  reason:
    zh: 多尿或糖尿病伴呕吐、腹痛或深大呼吸，须立即查血糖和酮体。
    en: Polyuria or diabetes with vomiting, pain or deep breathing needs glucose and ketones now.
vomiting_in_diabetes:
  when: [[vomiting], [diabetes, insulin_use]]
  within_days: 4
  raises: [diabetic_ketoacidosis]
  urgency: urgent
  reason:
    zh: 糖尿病患者呕吐，须查血糖和酮体。
    en: Vomiting in diabetes needs glucose and ketones checked.
unwell_and_dependent_on_steroids:
  when: [[vomiting, diarrhoea, hypotension, syncope],
    [addison_disease, hypopituitarism, congenital_adrenal_hyperplasia, steroid_use]]
  within_days: 4
  raises: [adrenal_crisis]
  urgency: emergency
  reason:
    zh: 依赖糖皮质激素者呕吐、腹泻或虚脱，须排除肾上腺危象。
    en: Vomiting, diarrhoea or collapse in someone who depends on steroids needs adrenal crisis ruled out.
overactive_thyroid_with_fever:
  when: [[fever, altered_consciousness], [hyperthyroidism, graves_disease], [tachycardia, palpitations, agitation]]
  within_days: 7
  raises: [thyroid_storm]
  urgency: emergency
  reason:
    zh: 甲亢者发热或意识改变并心动过速，须排除危象。
    en: Fever or a changed mind with a racing heart in hyperthyroidism needs a crisis ruled out.
weak_swallow_or_breath_in_myasthenia:
  when: [[dyspnoea, dysphagia], [myasthenia_gravis]]
  within_days: 14
  raises: [myasthenic_crisis]
  urgency: emergency
  reason:
    zh: 重症肌无力者新发呼吸或吞咽困难，须排除危象。
    en: New trouble breathing or swallowing in myasthenia needs a crisis ruled out.
sore_muscles_with_dark_urine:
  when: [[muscle_pain, muscle_weakness], [dark_urine, haemoglobinuria, myoglobinuria, very_high_ck]]
  unless: [jaundice]
  within_days: 7
  raises: [rhabdomyolysis]
  urgency: emergency
  reason:
    zh: 肌痛或无力伴深色尿，须立即查肌酸激酶和肾功能。
    en: Sore or weak muscles with dark urine need creatine kinase and kidney function now.
unwell_near_fumes:
  when: [[headache, dizziness, vomiting, syncope, altered_consciousness, dyspnoea],
    [combustion_exposure, fire_smoke_exposure]]
  within_days: 7
  raises: [carbon_monoxide_poisoning]
  urgency: emergency
  reason:
    zh: 接触燃烧烟气后不适，须排除一氧化碳中毒。
    en: Symptoms after exposure to fumes need carbon monoxide ruled out.
newly_clumsy_or_unsteady:
  when: [[clumsy_hands, ataxia, unsteady_gait]]
  unless: [injury, acute_alcohol_intake, joint_pain]
  ages: [50, 130]
  within_days: 2
  raises: [[ischaemic_stroke, posterior_circulation_stroke, intracerebral_haemorrhage]]
  urgency: emergency
  reason:
    zh: 新发动作笨拙或行走不稳，须排除卒中。
    en: New clumsiness or unsteadiness needs stroke ruled out.
very_high_glucose_with_symptoms:
  when: [[severe_hyperglycaemia], [vomiting, dehydration, drowsiness, ketonuria, tachypnoea, fever]]
  raises: [[diabetic_ketoacidosis, hyperosmolar_hyperglycaemic_state]]
  urgency: emergency
  reason:
    zh: 血糖很高并有全身症状，须排除高血糖危象。
    en: Very high glucose with systemic symptoms needs a hyperglycaemic crisis ruled out.
danger_to_others:
  when: [[aggression], [delusions, hallucinations, grandiosity, reduced_sleep_need, disorganised_speech]]
  ages: [12, 130]
  within_days: 21
  urgency: emergency
  reason:
    zh: 精神症状伴攻击行为，须立即评估风险。
    en: Aggression with a disturbed mind calls for an assessment of risk now.
